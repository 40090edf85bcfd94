"""The brief's rooms one by one: each with a name, a floor and a size, and the pairs that belong together."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from random import Random
from typing import NamedTuple

import networkx as nx

from generative.brief import DOOR, ENTRANCE, HALLWAY, Brief, Relation, RoomRequest
from generative.knowledge.kinds import HOME, BuildingKind, RoomKind, building_kind, known_type, room_kind
from generative.limits import MOST_ROOMS_A_FLOOR, require_within

SIZE_FACTORS = {"small": 0.75, None: 1.0, "large": 1.6}
AREA_SPREAD = (0.95, 1.15)
HUB_SPREAD = (0.85, 1.45)
GIANT = 1.6
TOP_HEAVY = 1.2
PIER = "pier"
ALCOVE = "alcove"
FOYER = "foyer"
WHEELCHAIR_DOOR_M = 1.0
WHEELCHAIR_TURN_M2 = 2.5
"""What a room gains for a wheelchair to turn in."""


@dataclass(frozen=True)
class Room:
    name: str
    request: RoomRequest
    kind: RoomKind
    area: float
    """What the plan aims for, in square metres."""
    floor: int = 0
    host: str | None = None
    """The room that an en-suite room belongs to."""

    @property
    def type(self) -> str:
        return self.request.type

    @property
    def is_fixed(self) -> bool:
        """Whether its size was stated."""
        return bool(self.request.area or self.request.width)

    @property
    def access(self) -> tuple[frozenset[str], frozenset[str]]:
        """The only roles that may enter, and those that may not."""
        return (frozenset(self.request.restricted_to), frozenset(self.request.barred))

    @property
    def is_passable(self) -> bool:
        """Whether anyone may walk through it, on the way to another room."""
        return not (self.host or self.kind.traits & {"private", "annex"} or any(self.access))

    @property
    def is_way(self) -> bool:
        """Whether it is there only for other rooms to open onto."""
        return self.type in (HALLWAY, PIER)

    @property
    def is_open(self) -> bool:
        has_door = any(self.access) or any(wish.other == DOOR for wish in self.request.arrangements)
        return "open" in self.kind.traits and not has_door

    def may_lead_to(self, other: "Room") -> bool:
        """Whether the other may be entered from it."""
        if other.host:
            return other.host == self.name
        return self.is_passable or (
            other.access == self.access and ("annex" in other.kind.traits or self.type == HALLWAY)
        )

    def sized(self, width: float, length: float) -> "Room":
        request = self.request.model_copy(update={"width": width, "length": length})
        return replace(self, request=request, area=width * length)


class Link(NamedTuple):
    """Two rooms that are to share a wall."""

    room: str
    other: str
    door: bool


@dataclass(frozen=True)
class Programme:
    brief: Brief
    rooms: tuple[Room, ...]
    """Without the hallways, which are the plan's to add."""
    links: tuple[Link, ...]

    @property
    def building(self) -> BuildingKind:
        return building_kind(self.brief.building)

    @property
    def door_width(self) -> float:
        return self.brief.door_width or max(self.building.door, self.least_door_width)

    @property
    def least_door_width(self) -> float:
        return self.brief.door_width or (WHEELCHAIR_DOOR_M if self.brief.accessible else 0.0)

    @property
    def is_home(self) -> bool:
        return self.building.is_home

    @cached_property
    def entry_room(self) -> Room | None:
        """The room that the entrance leads into, if there is one that is made for it or asked to."""
        pairs = [{r.room, r.other} for r in self.brief.relations if r.kind == "opens_onto"]
        ground = [room for room in self.rooms if room.floor == 0 and not room.host]
        asked = [room for room in ground if {room.type, ENTRANCE} in pairs]
        usual = [
            room
            for room in ground
            if "entry" in room.kind.traits
            and room.is_passable
            and not self.brief.keeps_apart(room.type, ENTRANCE)
        ]
        return max(asked or usual, key=lambda room: room.area, default=None)

    def added(self, room_type: str, name: str, floor: int) -> Room:
        """A room that the plan needs. It follows what the brief says of its type, if anything."""
        asked = (r for r in self.brief.rooms if r.type == room_type and r.floor in (None, floor))
        kind = room_kind(room_type, self.brief.building)
        taken = {room.name for room in self.rooms}
        while name in taken:
            name += "_"
        return Room(name, next(asked, RoomRequest(type=room_type)), kind, kind.area, floor)


def programme_of(brief: Brief, random: Random) -> Programme:
    brief = with_heart(brief)
    rooms = _rooms(brief, random)
    links = [link for relation in brief.relations for link in _links(relation, rooms)]
    floors = _floors(rooms, links, brief)
    require_within(
        "The number of rooms on a floor",
        max(Counter(floors.values()).values(), default=0),
        0,
        MOST_ROOMS_A_FLOOR,
    )
    rooms = [replace(room, floor=floors[room.name]) for room in rooms]
    links = [link for link in links if floors[link.room] == floors[link.other]]
    return Programme(brief, tuple(rooms), (*links, *_usual_links(brief, rooms)))


def with_heart(brief: Brief) -> Brief:
    """A shop has its sales floor, unless the brief has something like it or forbids it."""
    heart = building_kind(brief.building).heart
    if not heart or any(known_type(room.type) in heart for room in brief.rooms):
        return brief
    return brief.model_copy(update={"rooms": (RoomRequest(type=heart[0]), *brief.rooms)})


def with_usual_en_suites(brief: Brief) -> Brief:
    """A hotel of just the usual rooms has a bathroom in each guest room. Rooms that are listed stay so."""
    kind = building_kind(brief.building)
    if {room.type for room in brief.rooms} != kind.programme.keys():
        return brief
    rooms = (
        room.model_copy(update={"en_suite": room.en_suite or kind.en_suite.get(room.type, ())})
        for room in brief.rooms
    )
    return brief.model_copy(update={"rooms": tuple(rooms)})


def _rooms(brief: Brief, random: Random) -> list[Room]:
    totals = brief.totals
    hubs = {name for name in totals if "hub" in room_kind(name, brief.building).traits}
    spread = {name: random.uniform(*(HUB_SPREAD if name in hubs else AREA_SPREAD)) for name in totals}
    numbers, taken = Counter[str](), set[str]()

    def room(request: RoomRequest, host: str | None = None) -> Room:
        name = request.type if totals[request.type] == 1 else ""
        while not name or name in taken:
            numbers[request.type] += 1
            name = f"{request.type}_{numbers[request.type]}"
        taken.add(name)
        kind = room_kind(request.type, brief.building)
        stated = request.width * request.length if request.width and request.length else request.area
        if "annex" in kind.traits and (host or (stated or kind.area) < kind.area / 2):
            kind = room_kind(request.type, HOME)
        usual = kind.area * SIZE_FACTORS[request.size] * spread[request.type]
        usual += WHEELCHAIR_TURN_M2 * brief.accessible
        return Room(name, request, kind, stated or usual, host=host)

    rooms = []
    for request in (request for request in brief.rooms if request.type != HALLWAY):
        for _ in range(request.count):
            host = room(request)
            shared = request.model_dump(include={"floor", "restricted_to", "barred"})
            own = (RoomRequest(type=name, size="small", **shared) for name in request.en_suite)
            rooms += [host, *(room(annex, host.name) for annex in own)]
    return rooms


def _links(relation: Relation, rooms: Sequence[Room]) -> Iterator[Link]:
    """For `next_to`, the scarcer type gets one partner each. For `opens_onto`, every `room` gets one."""
    if relation.kind == "apart":
        return
    door = relation.kind == "opens_onto"
    these, those = ([r for r in rooms if r.type == t and not r.host] for t in (relation.room, relation.other))
    if relation.room == relation.other:
        yield from (Link(a.name, b.name, door) for a, b in pairwise(these))
        return
    if not door and len(these) > len(those):
        these, those = those, these
    uses = Counter[str]()
    for room in these if those else ():
        partner = min(those, key=lambda other: (not _may_share_floor(room, other), uses[other.name]))
        uses[partner.name] += 1
        yield Link(room.name, partner.name, door)


def _usual_links(brief: Brief, rooms: Sequence[Room]) -> Iterator[Link]:
    """A kitchen opens onto the dining room. What the brief gives a place is left to it, and so are homes."""
    if building_kind(brief.building).is_home:
        return
    placed = {name for r in brief.relations if r.kind != "apart" for name in (r.room, r.other)}
    free, served = [room for room in rooms if not room.host and room.type not in placed], set[str]()
    for room in (room for room in free if room.kind.serves):
        level = (other for other in free if other.floor == room.floor and other.name not in served)
        level = (other for other in level if not brief.keeps_apart(room.type, other.type))
        if other := next((other for other in level if known_type(other.type) in room.kind.serves), None):
            served.add(other.name)
            yield Link(room.name, other.name, door=not (room.is_open and other.is_open))


def _may_share_floor(one: Room, other: Room) -> bool:
    return len({one.request.floor, other.request.floor} - {None}) < 2


def _floors(rooms: Sequence[Room], links: Sequence[Link], brief: Brief) -> dict[str, int]:
    """Rooms that belong together share a floor: their stated one, the ground floor, or the emptiest."""
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from(room.name for room in rooms)
    graph.add_edges_from([(link.room, link.other) for link in links])
    graph.add_edges_from([(room.name, room.host) for room in rooms if room.host])
    groups = [[room for room in rooms if room.name in names] for names in nx.connected_components(graph)]
    loads, floors = [0.0] * brief.floors, {}
    alike, giant = Counter[tuple[str, int]](), _giant(rooms)
    options = [(group, _allowed_floors(group, brief)[: 1 if giant in group else None]) for group in groups]
    for group, allowed in sorted(options, key=lambda option: len(option[1])):
        leader = group[0].type
        chosen = min(allowed, key=lambda floor: (alike[leader, floor], loads[floor]))
        alike[leader, chosen] += 1
        for room in group:
            floors[room.name] = chosen if room.request.floor is None else room.request.floor
            loads[floors[room.name]] += room.area
    # Bedrooms belong upstairs, but come down rather than stand on an empty floor.
    free = [group for group, allowed in options if allowed[0] and all(r.request.floor is None for r in group)]
    while free:
        free.remove(group := max(free, key=lambda group: loads[floors[group[0].name]]))
        floor, area = floors[group[0].name], sum(room.area for room in group)
        if loads[floor] > TOP_HEAVY * loads[0] and loads[floor] - area >= loads[0] + area:
            floors |= {room.name: 0 for room in group}
            loads[floor], loads[0] = loads[floor] - area, loads[0] + area
    return floors


def _giant(rooms: Sequence[Room]) -> Room | None:
    """One so much larger than the rest that no floor of them could carry it."""
    largest = sorted(rooms, key=lambda room: -room.area)[:2]
    return largest[0] if len(largest) > 1 and largest[0].area > GIANT * largest[1].area else None


def _allowed_floors(group: Sequence[Room], brief: Brief) -> Sequence[int]:
    if stated := [room.request.floor for room in group if room.request.floor is not None]:
        return stated[:1]
    pairs = [{r.room, r.other} for r in brief.relations if r.kind != "apart"]
    if any(room.kind.traits & {"front", "ground"} or {room.type, ENTRANCE} in pairs for room in group):
        return [0]
    return range(1 if brief.floors > 1 and "upper" in group[0].kind.traits else 0, brief.floors)
