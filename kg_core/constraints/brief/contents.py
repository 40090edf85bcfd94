"""Requirements on the objects in a room: how many there are, and how they stand."""

from collections.abc import Callable, Mapping, Sequence

import shapely

from geometry.assets.kinds import catalogue
from kg_core.constraints.against_wall import COMPASS, against_wall
from kg_core.constraints.brief.selection import amount, in_enough_rooms, miscount, text
from kg_core.constraints.claim import Claim, Verdict
from kg_core.constraints.directions import facing
from kg_core.constraints.distances import adjacent, beside, min_clearance
from kg_core.constraints.scene import Scene
from kg_core.constraints.support import on_top
from kg_core.ids import Id

DOOR = "door"
BY_DOOR_M = 1.0
AWAY_M = 2.0
AROUND_M = 0.6
CENTRE_M = 0.75

Test = Callable[[Scene, Claim, Id, Id, Sequence[Id]], bool]
"""Whether, in a room, a thing stands as the claim says among the others that it names."""


def object_count(scene: Scene, claim: Claim) -> Verdict:
    kinds = _kinds(claim, "object_kinds")
    unknown = "" if any(kind in catalogue() for kind in kinds) else "; the asset catalogue has no such kind"

    def fault(room: Id) -> str | None:
        wanted = miscount(claim, found := len(_things(scene, room, kinds)))
        return wanted and f"{room} holds {found} objects of kind {kinds[0]}, not {wanted}{unknown}"

    return in_enough_rooms(scene, claim, fault)


def object_arrangement(scene: Scene, claim: Claim) -> Verdict:
    how, kinds = claim.required_word("arranged", _TESTS), _kinds(claim, "object_kinds")
    other_kinds = [] if how in _ALONE else _kinds(claim, "other_kinds")
    target = other_kinds[0] if other_kinds else claim.word("wall", COMPASS)
    phrase = how.replace("_", " ") + (f" ({target})" if target else "")
    least = amount(claim, "at_least")

    def fault(room: Id) -> str | None:
        things, others = _things(scene, room, kinds), _things(scene, room, other_kinds)
        for found, names in ((things, kinds), (others, other_kinds)):
            if names and not found:
                return f"{room} holds no {names[0]}"
        wrong = [t for t in things if not _TESTS[how](scene, claim, room, t, [o for o in others if o != t])]
        if least is None:
            return f"{wrong[0]} in {room} is not {phrase}" if wrong else None
        right = len(things) - len(wrong)
        return f"{room} has {right} of kind {kinds[0]} {phrase}, not {least:g}" if right < least else None

    return in_enough_rooms(scene, claim, fault)


def _kinds(claim: Claim, name: str) -> list[str]:
    return text(claim, name).split() or ["nothing"]


def _things(scene: Scene, room: Id, kinds: Sequence[str]) -> list[Id]:
    if kinds == [DOOR]:
        return [door for door, way in scene.passages.doorways.items() if room.name in way.sides]
    place = scene.place(room)
    return [
        Id("obj", name)
        for name, body in scene.site.furniture[place.level].bodies.items()
        if body.asset.category in kinds and shapely.intersects_xy(place.shape, *body.thing.pose.xy)
    ]


def _next_to(scene: Scene, claim: Claim, room: Id, thing: Id, others: Sequence[Id]) -> bool:
    pairs = (Claim("adjacent", (thing, other), {"dist": BY_DOOR_M}) for other in others)
    return any((adjacent if pair.scope[1].kind == DOOR else beside)(scene, pair).holds for pair in pairs)


def _on(scene: Scene, claim: Claim, room: Id, thing: Id, others: Sequence[Id]) -> bool:
    return any(on_top(scene, Claim("on_top", (thing, other))).holds for other in others)


def _facing(scene: Scene, claim: Claim, room: Id, thing: Id, others: Sequence[Id]) -> bool:
    return any(facing(scene, Claim("facing", (thing, other))).holds for other in others)


def _around(scene: Scene, claim: Claim, room: Id, thing: Id, others: Sequence[Id]) -> bool:
    near = [o for o in others if adjacent(scene, Claim("adjacent", (thing, o), {"dist": AROUND_M})).holds]
    return _facing(scene, claim, room, thing, near)


def _away_from(scene: Scene, claim: Claim, room: Id, thing: Id, others: Sequence[Id]) -> bool:
    pairs = (Claim("min_clearance", (thing, other), {"min": AWAY_M}) for other in others)
    return all(min_clearance(scene, pair).holds for pair in pairs)


def _against_wall(scene: Scene, claim: Claim, room: Id, thing: Id, others: Sequence[Id]) -> bool:
    return against_wall(scene, Claim("against_wall", (thing,), claim.params)).holds


def _in_corner(scene: Scene, claim: Claim, room: Id, thing: Id, others: Sequence[Id]) -> bool:
    def is_at(*walls: str) -> bool:
        return any(against_wall(scene, Claim("against_wall", (thing,), {"wall": w})).holds for w in walls)

    return is_at("north", "south") and is_at("east", "west")


def _in_centre(scene: Scene, claim: Claim, room: Id, thing: Id, others: Sequence[Id]) -> bool:
    return scene.place(thing).shape.centroid.distance(scene.place(room).shape.centroid) <= CENTRE_M


_ALONE: Mapping[str, Test] = {"against_wall": _against_wall, "in_corner": _in_corner, "in_centre": _in_centre}
_TESTS: Mapping[str, Test] = {
    "next_to": _next_to,
    "on": _on,
    "facing": _facing,
    "around": _around,
    "away_from": _away_from,
    **_ALONE,
}
