"""The brief as constraints of the package `brief`, which `check` proves whenever it is run."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from generative.brief import DOOR, ENTRANCE, HALLWAY, Brief, Relation, RoomRequest
from generative.furnishing.words import Words, share_of
from generative.knowledge.kinds import room_kind
from generative.plans.faults import NEAR_ENTRANCE_M
from geometry.layout.scalars import Scalar
from kg_core.ids import Id

WHEELCHAIR = Id("profile", "wheelchair")


class Requirement(NamedTuple):
    name: str
    kind: str
    params: dict[str, Scalar]
    scope: tuple[Id, ...] = ()


def requirements(brief: Brief, entrance: Id) -> list[Requirement]:
    totals = brief.totals
    found = [*_of_building(brief, entrance), *_of_numbers(brief, totals)]
    for request in (request for request in brief.rooms if request.count):
        # Where only some rooms of a type are asked to be so, it does not matter which.
        is_all = request.count == totals[request.type]
        rooms: dict[str, Scalar] = {
            "room_type": request.type,
            **({} if is_all else {"in_rooms": request.count}),
        }
        for name, kind, params, _ in (*_of_room(request), *_of_objects(request)):
            found.append(Requirement(f"{request.type}_{name}", kind, rooms | params))
    found += (_of_relation(relation, brief, totals, entrance) for relation in brief.relations)
    return _merged(found)


def _of_building(brief: Brief, entrance: Id) -> Iterator[Requirement]:
    yield Requirement("floors", "floor_count", {"exactly": brief.floors})
    own = {name for request in brief.rooms for name in request.en_suite}
    annexes = " ".join(name for name in brief.types if name in own or "annex" in room_kind(name).traits)
    yield Requirement("privacy", "private_ends", {"annex_types": annexes} if annexes else {}, (entrance,))
    if brief.plan:
        yield Requirement("plan", "plan_shape", {"plan_family": brief.plan, "room_type": HALLWAY})
    if brief.corridor_width:
        yield Requirement(
            "corridor_width", "room_width", {"room_type": HALLWAY, "metres": brief.corridor_width}
        )
    if brief.door_width:
        yield Requirement("door_width", "door_width", {"metres": brief.door_width})
    if brief.accessible:
        yield Requirement("wheelchair_access", "accessible_rooms", {}, (WHEELCHAIR, entrance))


def _of_numbers(brief: Brief, totals: Counter[str]) -> Iterator[Requirement]:
    for room_type, count in totals.items():
        # Every floor needs its own hallway, and every wing.
        bound = "at_least" if room_type == HALLWAY and count else "exactly"
        yield Requirement(f"{room_type}_count", "room_count", {"room_type": room_type, bound: count})
    on_floors = Counter[tuple[str, int]]()
    for request in brief.rooms:
        if request.floor is not None and request.count and brief.floors > 1:
            on_floors[request.type, request.floor] += request.count
    for (room_type, floor), count in on_floors.items():
        params: dict[str, Scalar] = {"room_type": room_type, "floor_id": str(floor), "at_least": count}
        yield Requirement(f"{room_type}_on_floor_{floor}", "room_count", params)


def _of_room(request: RoomRequest) -> Iterator[Requirement]:
    if request.width and request.length:
        short, long = sorted((request.width, request.length))
        yield Requirement("size", "room_size", {"short_side": short, "long_side": long})
    elif request.area:
        yield Requirement("size", "room_size", {"square_metres": request.area})
    for annex in dict.fromkeys(request.en_suite):
        yield Requirement(f"own_{annex}", "en_suite", {"other_type": annex})
    roles = {"admits": request.restricted_to, "excludes": request.barred}
    if any(roles.values()):
        yield Requirement("access", "room_access", {key: " ".join(own) for key, own in roles.items() if own})


def _of_objects(request: RoomRequest) -> Iterator[Requirement]:
    words = Words(request)
    for word, count in words.counts.items():
        params: dict[str, Scalar] = {"object_kinds": " ".join(words.kinds(word)), "exactly": count}
        yield Requirement(f"{word}_count", "object_count", params)
    for wish in dict.fromkeys(request.arrangements):
        params = {"object_kinds": " ".join(words.kinds(wish.object)), "arranged": wish.kind}
        if wish.other and wish.kind == "against_wall":
            params["wall"] = wish.other
        elif wish.other:
            params["other_kinds"] = DOOR if wish.other == DOOR else " ".join(words.kinds(wish.other))
        if (sharers := share_of(wish, request)[1]) > 1:
            params["at_least"] = words.counts.get(wish.object, sharers) // sharers
        name = "_".join(filter(None, (wish.object, wish.kind, wish.other)))
        yield Requirement(name, "object_arrangement", params)


def _of_relation(relation: Relation, brief: Brief, totals: Counter[str], entrance: Id) -> Requirement:
    room, other, name = relation.room, relation.other, f"{relation.room}_{relation.kind}_{relation.other}"
    if brief.is_to_entrance(relation):
        reach = 0.0 if relation.kind == "opens_onto" else NEAR_ENTRANCE_M
        params: dict[str, Scalar] = {"room_type": other if room == ENTRANCE else room, "metres": reach}
        return Requirement(
            name, "away_from_door" if relation.kind == "apart" else "near_door", params, (entrance,)
        )
    if relation.kind == "next_to" and other != HALLWAY and (room == HALLWAY or totals[room] > totals[other]):
        room, other = other, room
    kinds = {"next_to": "rooms_adjoin", "apart": "rooms_apart", "opens_onto": "rooms_open_onto"}
    return Requirement(name, kinds[relation.kind], {"room_type": room, "other_type": other})


def _merged(found: list[Requirement]) -> list[Requirement]:
    """Those that differ only in their number of rooms become one, and each gets a name of its own."""
    alike: dict[object, Requirement] = {}
    for requirement in found:
        params = dict(requirement.params)
        rooms = params.pop("in_rooms", None)
        earlier = alike.setdefault((requirement.kind, *params.items()), requirement)
        if earlier is not requirement and rooms:
            earlier.params["in_rooms"] = int(earlier.params["in_rooms"]) + int(rooms)
    named: dict[str, Requirement] = {}
    for requirement in alike.values():
        name, number = requirement.name, 1
        while name in named:
            name = f"{requirement.name}_{(number := number + 1)}"
        named[name] = requirement._replace(name=name)
    return list(named.values())
