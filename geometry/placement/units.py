"""The steps of a search: what is placed together, and in which order."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from geometry.placement.forms import Form
from geometry.placement.problem import Problem, Thing
from geometry.placement.rects import Rect
from geometry.placement.relations.groups import Grid
from geometry.placement.relations.limits import AtPosition, In, On
from geometry.placement.relations.relation import Relation
from geometry.placement.relations.walls import AgainstWall, InCentre, InCorner
from geometry.placement.spots import Spot
from geometry.pose import XY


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

    @property
    def names(self) -> list[str]:
        return [member.thing.name for member in self.members]

    @property
    def is_optional(self) -> bool:
        return all(member.thing.optional for member in self.members)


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

    units, loose = [], dict.fromkeys(things)
    for grid in problem.relations:
        if isinstance(grid, Grid) and grid.hard and all(name in forms for name in grid.things):
            offsets = grid.offsets({name: (forms[name].hx, forms[name].hy) for name in grid.things})
            if names := [name for name in offsets if loose.pop(name, False) is None]:
                units.append(Unit([member(name, offsets[name]) for name in names]))
    berthed = {spot.name for name in forms if about[name] for spot in retinue(name)}
    return units + [Unit([member(name)], name in berthed) for name in loose]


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

    done: dict[Unit, None] = {}
    starts = [u for u in ranked if not leaders[u] or _freedom(u) < 2 or (trouble.get(u) and not u.has_berth)]
    for start in (*starts, *ranked):
        waiting = deque([start])
        while waiting:
            if (unit := waiting.popleft()) not in done and is_supported(unit):
                done[unit] = None
                waiting += (*leaders[unit], *followers[unit])
    return list(done | dict.fromkeys(ranked))


def _leaders(unit: Unit, unit_of: Mapping[str, Unit]) -> list[Unit]:
    pairs = (pair for m in unit.members for r in m.relations if r.binds for pair in r.follows)
    names = (first for then, first in pairs if unit_of.get(then) is unit)
    return [leader for leader in dict.fromkeys(map(unit_of.get, names)) if leader and leader is not unit]


def _freedom(unit: Unit) -> int:
    kinds = {type(relation) for member in unit.members for relation in member.relations}
    if kinds & {AtPosition, InCentre, InCorner}:
        return int(kinds.isdisjoint({AtPosition, InCentre}))
    return 2 + all("tabletop" in member.thing.asset.tags and not member.support for member in unit.members)


def _rank(unit: Unit, trouble: int) -> tuple[bool, int, int, float]:
    """Optional things keep the order that they were given in."""
    if unit.is_optional:
        return (True, 0, 0, 0.0)
    is_walled = any(isinstance(r, AgainstWall) for member in unit.members for r in member.relations)
    area = sum(member.form.hx * member.form.hy for member in unit.members)
    return (False, _freedom(unit), -trouble, -area * (1 + is_walled))
