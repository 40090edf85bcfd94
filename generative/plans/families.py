"""The plan families, and the choice among them by the brief and the seed."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from generative.brief import HALLWAY, Family
from generative.plans import corridor, hall, home
from generative.plans.airside import checkpoint_of, secured
from generative.plans.entrance import with_best_entrance
from generative.plans.faults import blemishes, faults
from generative.plans.plan import Plan
from generative.programme import Programme

TRIES_A_FAMILY = 2
ROUNDS = 3
TRIES_FOR_LOOKS = 4
MOST_ROOMS_TRIED = 600
"""Over all tries, so that a large building is tried less often."""


class PlanFamily(NamedTuple):
    lay_out: Callable[[Programme, Random], Plan]
    suits: Callable[[Programme], bool]
    """Whether it may be chosen without being asked for."""


def _corridor_less(programme: Programme, random: Random) -> Plan:
    """What cannot be cut from one rectangle lies around a hall."""
    plan = home.home_plan(programme, random) if home.suits(programme) else None
    return plan or replace(hall.hall_plan(programme, random), family="no_corridor")


WITH_HALLWAYS = tuple(corridor.LEAST_FRONTAGE_M)
"""By their number of hallways, from one."""
FAMILIES: Mapping[Family, PlanFamily] = {
    **{
        name: PlanFamily(partial(corridor.corridor_plan, name), partial(corridor.suits, name))
        for name in WITH_HALLWAYS
    },
    "hall": PlanFamily(hall.hall_plan, hall.suits),
    "no_corridor": PlanFamily(_corridor_less, home.suits),
}


def families_for(programme: Programme, random: Random, first: Family | None = None) -> list[Family]:
    """Those to try in turn: `first` if the brief allows it, then what is usual for the building."""
    brief = programme.brief
    if brief.plan:
        return [brief.plan]
    related = {name for relation in brief.relations for name in (relation.room, relation.other)}
    hallways = sum(room.count for room in brief.rooms if room.type == HALLWAY)
    allowed = list(FAMILIES)
    if hallways:
        allowed = [WITH_HALLWAYS[min(math.ceil(hallways / brief.floors), len(WITH_HALLWAYS)) - 1]]
    elif brief.corridor_width or HALLWAY in related:
        allowed = list(WITH_HALLWAYS)
    elif brief.forbids(HALLWAY):
        allowed = [name for name in FAMILIES if name not in WITH_HALLWAYS]
    is_single = brief.floors == 1 and sum(not room.host for room in programme.rooms) == 1
    usual = ["hall"] if is_single else random.sample(programme.building.plans, len(programme.building.plans))

    def rank(name: Family) -> tuple[bool, bool, int]:
        return (name != first, not FAMILIES[name].suits(programme), [*usual, *FAMILIES].index(name))

    return sorted(allowed, key=rank)


def plan_of(programme: Programme, families: list[Family], random: Random) -> Plan:
    """The first that meets the brief and looks right, or else the one that comes nearest."""
    tried = []
    for plan in map(partial(with_best_entrance, programme), _tries(programme, families, random)):
        tried.append(((faults(programme.brief, plan), blemishes(plan)), plan))
        missed, marred = min(score for score, _ in tried)
        is_good = not missed and (not marred or len(tried) >= TRIES_FOR_LOOKS)
        if is_good or len(tried) * len(programme.rooms) > MOST_ROOMS_TRIED:
            break
    return min(tried, key=lambda scored: scored[0])[1].oriented(random)


def _tries(programme: Programme, families: list[Family], random: Random) -> Iterator[Plan]:
    """Gates stay before their checkpoint only if the brief cannot be met with them behind it."""
    if checkpoint := checkpoint_of(programme):
        for name in [families[0]] * TRIES_A_FAMILY + families[:3] * TRIES_A_FAMILY:
            yield from filter(None, [secured(FAMILIES[name].lay_out, programme, checkpoint, random)])
    for name in families * ROUNDS:
        for _ in range(max(TRIES_A_FAMILY, len(FAMILIES) // len(families))):
            yield FAMILIES[name].lay_out(programme, random)
