"""The table that turns a claim into the solver's relation. Params are read as its evaluator reads them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Literal, NamedTuple, get_args

from geometry.assets.asset import Asset
from geometry.placement.relations.groups import Around, Grid
from geometry.placement.relations.headings import Facing, Rotation
from geometry.placement.relations.limits import AtPosition, In, On, WithinBox, WithinRing
from geometry.placement.relations.neighbours import (
    Adjacent,
    AlignWith,
    KeepClear,
    MinClearance,
    NextTo,
    NotNextTo,
    Towards,
)
from geometry.placement.relations.relation import Compass, Relation, Side
from geometry.placement.relations.walls import AgainstWall, InCentre, InCorner
from kg_core.constraints import coordinates, distances, groups, in_room, resting, sides
from kg_core.constraints.claim import Claim, UnmeasurableError
from kg_core.constraints.scene import Scene
from kg_core.placing.requirements import Requirement

_WALLS: tuple[Compass, ...] = get_args(Compass)
_SIDES: tuple[Side, ...] = get_args(Side)
_AXES: tuple[Literal["x", "y", "z"], ...] = ("x", "y", "z")
_WAYS: Mapping[str, Compass] = {"left_of": "west", "right_of": "east", "above": "north", "below": "south"}


class _Ask(NamedTuple):
    scene: Scene
    claim: Claim
    names: tuple[str, ...]
    """Of its scope, as the problem has them."""
    assets: Mapping[str, Asset]

    @property
    def pair(self) -> tuple[str, str]:
        return (self.names[0], self.names[1])

    @property
    def second(self) -> str | None:
        return self.names[1] if len(self.names) > 1 else None


def relation_for(scene: Scene, requirement: Requirement, assets: Mapping[str, Asset]) -> Relation | None:
    """None where the solver has nothing to steer by. `assets` are those of the objects, by their ids."""
    claim = requirement.claim
    if (build := _BUILDERS.get(claim.kind)) is None:
        return None
    relation = build(_Ask(scene, claim, tuple(map(str, claim.scope)), assets))
    return relation and replace(relation, hard=requirement.hard)


def _on(ask: _Ask) -> Relation:
    if any(name not in ask.assets for name in ask.names):
        raise UnmeasurableError("only objects stand on one another")
    surface = resting.surface_index(ask.assets[ask.names[1]], ask.claim)
    may_overhang = ask.claim.kind == "on_top" or ask.claim.flag("overhang")
    return On(*ask.pair, surface, ask.claim.metres("margin", resting.MARGIN_M), may_overhang)


def _next_to(ask: _Ask) -> Relation:
    gap, slack = ask.claim.metres("gap", sides.GAP_M), ask.scene.leeway(ask.claim, sides.GAP_TOLERANCE_M)
    return NextTo(*ask.pair, ask.claim.word("side", _SIDES), gap, slack, ask.claim.number("along"))


def _align_with(ask: _Ask) -> Relation:
    slack = ask.scene.leeway(ask.claim, sides.ALIGN_TOLERANCE_M)
    return AlignWith(
        *ask.pair, ask.claim.required_word("axis", _AXES), ask.claim.number("offset") or 0.0, slack
    )


def _at_position(ask: _Ask) -> Relation:
    x, y, z = coordinates.coordinates_of(ask.claim)
    return AtPosition(ask.names[0], x, y, z, ask.scene.leeway(ask.claim, coordinates.POSITION_TOLERANCE_M))


def _within_box(ask: _Ask) -> Relation:
    x, y, z = coordinates.box_of(ask.claim)
    return WithinBox(ask.names[0], x, y, z)


def _rotation(ask: _Ask) -> Relation | None:
    """Its roll and pitch are not searched for: they belong to the thing."""
    heading, slack = coordinates.angles_of(ask.claim)[0], coordinates.angle_leeway(ask.scene, ask.claim)
    return None if heading is None else Rotation(ask.names[0], heading, slack, ask.second)


def _in_corner(ask: _Ask) -> Relation:
    corner = ask.claim.word("corner", in_room.CORNERS) or ""
    return InCorner(ask.names[0], tuple(wall for wall in _WALLS if wall in corner))


def _in_centre(ask: _Ask) -> Relation:
    most = in_room.centre_distance(ask.claim) + ask.scene.amount(ask.claim.scope[0], "jitter")
    return InCentre(ask.names[0], most, ask.second)


_BUILDERS: Mapping[str, Callable[[_Ask], Relation | None]] = {
    "on": _on,
    "on_top": _on,
    "in": lambda ask: In(*ask.pair),
    "next_to": _next_to,
    "not_next_to": lambda ask: NotNextTo(*ask.pair, ask.claim.required_word("side", _SIDES)),
    "align_with": _align_with,
    "at_position": _at_position,
    "within_box": _within_box,
    "within_ring": lambda ask: WithinRing(ask.names[0], *coordinates.ring_of(ask.claim)),
    "rotation": _rotation,
    "in_corner": _in_corner,
    "in_centre": _in_centre,
    "around": lambda ask: Around(ask.names[0], ask.names[1:], ask.claim.metres("dist", groups.AROUND_M)),
    "row": lambda ask: Grid(ask.names, None, *groups.gaps_of(ask.claim)),
    "grid": lambda ask: Grid(ask.names, groups.columns_of(ask.claim), *groups.gaps_of(ask.claim)),
    "against_wall": lambda ask: AgainstWall(ask.names[0], ask.claim.word("wall", _WALLS)),
    "facing": lambda ask: Facing(*ask.pair),
    "adjacent": lambda ask: Adjacent(*ask.pair, ask.claim.metres("dist", distances.NEAR_M)),
    "beside": lambda ask: Adjacent(*ask.pair, distances.BESIDE_M / 2),
    "min_clearance": lambda ask: MinClearance(*ask.pair, ask.claim.metres("min")),
    "keep_clear": lambda ask: KeepClear(ask.names[0], ask.claim.metres("min")),
    "placement": lambda ask: Towards(*ask.pair, _WAYS[ask.claim.required_word("dir", _WAYS)]),
}
