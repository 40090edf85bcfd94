"""The steps of a search: what is placed together, and in which order."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from geometry.placement.forms import Form
from geometry.placement.problem import Problem, Thing
from geometry.placement.rects import Rect
from geometry.placement.relations.groups import Around, Grid
from geometry.placement.relations.limits import AtPosition, In, On, WithinBox, WithinRing
from geometry.placement.relations.neighbours import Adjacent, NextTo
from geometry.placement.relations.relation import Relation
from geometry.placement.relations.walls import AgainstWall, InCentre, InCorner
from geometry.placement.spots import Spot
from geometry.pose import XY

PINNED, TETHERED, FREE, LOOSE = range(4)
"""How much choice of place a unit has before any other is placed. A loose one may stand on any table."""


@dataclass(frozen=True, eq=False)
class Member:
    thing: Thing
    form: Form
    relations: Sequence[Relation]
    """By stage."""
    support: On | In | None
    companions: frozenset[str]
    """What it shares a relation with, and so may share a usable side with."""
    retinue: Sequence[Spot]
    """Where the things that follow it will want to stand, if it stands at the origin."""
    offset: XY


@dataclass(frozen=True, eq=False)
class Unit:
    """One thing, or the things of a grid."""

    members: Sequence[Member]
    has_berth: bool = False
    """It is in the retinue of another."""
    freedom: int = FREE

    @property
    def names(self) -> list[str]:
        return [member.thing.name for member in self.members]

    @property
    def is_optional(self) -> bool:
        return all(member.thing.optional for member in self.members)

    @property
    def seeks_gaps(self) -> bool:
        """It is one thing that is free to go where the floor has room."""
        return len(self.members) == 1 and self.freedom != PINNED and _is_floored(self)


def units_of(problem: Problem, forms: Mapping[str, Form]) -> list[Unit]:
    """`forms` also has those of the fixed objects."""
    about: dict[str, list[Relation]] = defaultdict(list)
    for relation in problem.relations:
        for name in dict.fromkeys(relation.members):
            about[name].append(relation)
    general = [relation for relation in problem.relations if relation.concerns_all]
    things = {thing.name: thing for thing in problem.things}

    def retinue(name: str) -> Iterator[Spot]:
        leader = Rect(0.0, 0.0, forms[name].hx, forms[name].hy)
        for relation in about[name]:
            for then in (then for then, first in relation.follows if first == name and then in things):
                spot = Spot(then, forms[then], 0.0, 0.0, forms[then].elevation, 0.0)
                if relation.berth(spot, leader):
                    yield spot

    def member(name: str, offset: XY = (0.0, 0.0)) -> Member:
        own = about[name]
        supports = [r for r in own if isinstance(r, On | In) and r.thing == name and r.other in forms]
        support = min(supports, key=lambda r: (not r.hard, isinstance(r, In)), default=None)
        relations = sorted(dict.fromkeys([*own, *general]), key=lambda r: (r.hard, r.stage))
        companions = frozenset(other for relation in own for other in relation.members)
        return Member(things[name], forms[name], relations, support, companions, [*retinue(name)], offset)

    def unit(members: Sequence[Member], has_berth: bool = False) -> Unit:
        return Unit(members, has_berth, min(_freedom(member, things.keys()) for member in members))

    units, loose = [], dict.fromkeys(things)
    for grid in problem.relations:
        if isinstance(grid, Grid) and grid.hard and all(name in forms for name in grid.things):
            offsets = grid.offsets({name: (forms[name].hx, forms[name].hy) for name in grid.things})
            if names := [name for name in offsets if loose.pop(name, False) is None]:
                units.append(unit([member(name, offsets[name]) for name in names]))
    berthed = {spot.name for name in forms if about[name] for spot in retinue(name)}
    return units + [unit([member(name)], name in berthed) for name in loose]


def in_order(units: Sequence[Unit], trouble: Mapping[Unit, int]) -> list[Unit]:
    """The hardest first, each followed at once by those that are bound to it. `trouble` counts failures."""
    unit_of = {name: unit for unit in units for name in unit.names}
    ranked = sorted(units, key=lambda unit: _rank(unit, trouble.get(unit, 0)))
    leaders = {unit: _leaders(unit, unit_of) for unit in units}
    followers: dict[Unit, list[Unit]] = defaultdict(list)
    for unit in ranked:
        for leader in leaders[unit]:
            followers[leader].append(unit)

    def is_supported(unit: Unit) -> bool:
        supports = (unit_of.get(member.support.other) for member in unit.members if member.support)
        return all(support is None or support is unit or support in done for support in supports)

    done = dict.fromkeys(u for u in ranked if u.freedom == PINNED and not u.is_optional and _is_floored(u))
    starts = [u for u in ranked if not leaders[u] or u.freedom < FREE or (trouble.get(u) and not u.has_berth)]
    seen = set()
    for start in (*starts, *ranked):
        waiting = deque([start])
        while waiting:
            if (unit := waiting.popleft()) not in seen and is_supported(unit):
                seen.add(unit)
                done[unit] = None
                waiting += (*leaders[unit], *followers[unit])
    return list(done | dict.fromkeys(ranked))


def relatives(unit: Unit, unit_of: Mapping[str, Unit], steps: int) -> list[Unit]:
    """Itself, and those that are at most so many binding relations away."""
    found = {unit: None}
    for _ in range(steps):
        relations = [r for each in found for member in each.members for r in member.relations if r.binds]
        found |= {unit_of[name]: None for r in relations for name in r.members if name in unit_of}
    return list(found)


def with_supports(units: Sequence[Unit], unit_of: Mapping[str, Unit]) -> list[Unit]:
    found = list(units)
    for unit in found:
        for member in unit.members:
            if member.support and (other := unit_of.get(member.support.other)) and other not in found:
                found.append(other)
    return found


def _is_floored(unit: Unit) -> bool:
    return not any(member.support for member in unit.members)


def _leaders(unit: Unit, unit_of: Mapping[str, Unit]) -> list[Unit]:
    pairs = (pair for m in unit.members for r in m.relations if r.binds for pair in r.follows)
    names = (first for then, first in pairs if unit_of.get(then) is unit)
    return [leader for leader in dict.fromkeys(map(unit_of.get, names)) if leader and leader is not unit]


def _freedom(member: Member, moving: Collection[str]) -> int:
    kinds = {type(relation) for relation in member.relations}
    ties = {type(r) for r in member.relations if r.hard and not set(r.members).issubset(moving)}
    if kinds & {AtPosition, InCentre} or ties & {NextTo, Grid, Around}:
        return PINNED
    if kinds & {InCorner, WithinRing, WithinBox} or ties & {Adjacent, In}:
        return TETHERED
    return LOOSE if "tabletop" in member.thing.asset.tags and not member.support else FREE


def _rank(unit: Unit, trouble: int) -> tuple[bool, int, int, float]:
    """Optional things keep the order that they were given in."""
    if unit.is_optional:
        return (True, 0, 0, 0.0)
    is_walled = any(isinstance(r, AgainstWall) for member in unit.members for r in member.relations)
    area = sum(member.form.hx * member.form.hy for member in unit.members)
    return (False, unit.freedom, -trouble, -area * (1 + is_walled))
