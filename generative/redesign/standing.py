"""The plan that a world has now, with its rooms matched to those that a brief asks for."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from itertools import chain, count

import shapely

from generative.brief import HALLWAY, Brief, Family, RoomRequest
from generative.furnishing.sets import kind_of
from generative.furnishing.words import Words
from generative.knowledge.kinds import ANY_ROOM, room_kind
from generative.plans.families import WITH_HALLWAYS
from generative.plans.plan import MAIN_ENTRANCE, Passage, Plan, Shaft, Space
from generative.programme import ALCOVE, Programme, Room
from generative.rectangles import Rect
from geometry.bodies import Body, bodies
from geometry.layout.mechanisms import SIDE_NORMALS
from geometry.layout.things import Object
from kg_core.model import WorldModel
from ontology.namespaces import WG


class Standing:
    def __init__(self, model: WorldModel, before: Brief) -> None:
        self._model, self._before = model, before
        self.spaces = {space.room.name: space for space in self._spaces()}
        self.passages = sorted(self._passages(), key=lambda way: not way.is_entrance)
        self.bodies: dict[str, list[Body]] = {name: [] for name in self.spaces}
        self.others: dict[int, list[Object]] = {}
        for floor, level in enumerate(model.layout.levels):
            sized = {body.name: body for body in bodies(level.objects, model.assets)}
            holders = model.topology[level.id].zones_at([thing.pose.xy for thing in level.objects])
            for thing, rooms in zip(level.objects, holders, strict=True):
                if thing.name in sized and rooms and rooms[0] in self.spaces:
                    self.bodies[rooms[0]].append(sized[thing.name])
                else:
                    self.others.setdefault(floor, []).append(thing)
        for name, own in self.bodies.items():
            self.spaces[name] = replace(self.spaces[name], furniture=tuple(body.footprint for body in own))

    @property
    def family(self) -> Family:
        legs = sum(s.room.type == HALLWAY and not s.room.floor for s in self.spaces.values())
        if legs:
            return WITH_HALLWAYS[min(legs, len(WITH_HALLWAYS)) - 1]
        return self._before.plan or ("no_corridor" if Programme(self._before, (), ()).is_home else "hall")

    def matched(self, programme: Programme, removed: Collection[str]) -> tuple[list[Room], Plan]:
        """The programme's rooms under the names that they have or get, and the plan of those that stand."""
        free = {name: space for name, space in self.spaces.items() if name not in removed}
        rooms: dict[str, Room] = {}
        taken = set(self._model.layout.entries)
        for room in sorted(programme.rooms, key=lambda room: (bool(room.host), room.request.floor is None)):
            own = (
                replace(room, host=rooms[room.host].name, floor=rooms[room.host].floor) if room.host else room
            )
            alike = [
                space for space in free.values() if space.room.type == room.type and self._may_be(space, own)
            ]
            if alike:
                found = free.pop(
                    min(alike, key=lambda space: self._unlikeness(space, own, removed)).room.name
                ).room
                floor = found.floor if own.request.floor is None else own.request.floor
                rooms[room.name] = replace(own, name=found.name, floor=floor)
            else:
                numbered = (f"{room.type}_{number}" for number in count(1 + (room.type in taken)))
                names = chain([room.type] if room.name == room.type else [], numbered)
                rooms[room.name] = replace(own, name=next(name for name in names if name not in taken))
                taken.add(rooms[room.name].name)
        asked = {*self._before.types, *(request.type for request in programme.brief.rooms)} - {HALLWAY}
        # An alcove only fills a gap, and gives way to any new room.
        spaces = {
            name: replace(
                space, room=replace(programme.added(space.room.type, name, space.room.floor), name=name)
            )
            for name, space in free.items()
            if space.room.type not in asked and space.room.type != ALCOVE
        }
        for room in rooms.values():
            if room.name in self.spaces and self.spaces[room.name].room.floor == room.floor:
                spaces[room.name] = replace(self.spaces[room.name], room=room)
        whole = Plan(
            self.family,
            tuple(spaces.get(n, s) for n, s in self.spaces.items()),
            tuple(self.passages),
            self._shaft(),
        )
        return list(rooms.values()), whole.without(self.spaces.keys() - spaces.keys())

    def _may_be(self, space: Space, room: Room) -> bool:
        return not room.host or self._neighbours(space.room.name) == {room.host}

    def _unlikeness(self, space: Space, room: Room, removed: Collection[str]) -> tuple[float, ...]:
        name, request = space.room.name, room.request
        words = Words(request)
        beside = [self.spaces[n].room.type for n in self._neighbours(name) if n and n not in removed]
        held = Counter(words.word_for(kind_of(body)) for body in self.bodies[name])
        graph, ids = self._model.stated.graph, self._model.ids
        is_guarded = any(graph.objects(ids.iri("room", name), verb) for verb in (WG.restrictedTo, WG.bars))
        return (
            request.floor not in (None, space.room.floor),
            any(annex not in beside for annex in request.en_suite),
            not any("private" not in self.spaces[n].room.kind.traits for n in self._neighbours(name) if n),
            sum(held[word] != quota for word, quota in words.quotas.items()),
            abs(space.shape.area - room.area) if room.is_fixed or request.size else 0,
            is_guarded != any(room.access),
            *map(int, re.findall(r"\d+", name)),
        )

    def _neighbours(self, name: str) -> set[str | None]:
        return {
            way.other if way.room == name else way.room
            for way in self.passages
            if name in (way.room, way.other)
        }

    def _spaces(self) -> Iterator[Space]:
        model = self._model
        for floor, level in enumerate(model.layout.levels):
            for zone in level.floor_zones:
                if isinstance(zone.shape, shapely.Polygon) and zone.shape.area:
                    room_type = model.stated.graph.text(model.ids.of(zone), WG.type) or ANY_ROOM
                    request = RoomRequest.model_construct(type=room_type)
                    room = Room(zone.name, request, room_kind(room_type), zone.shape.area, floor)
                    yield Space(room, shapely.orient_polygons(zone.shape))

    def _passages(self) -> Iterator[Passage]:
        for topology in self._model.topology.values():
            for way in topology.doorways:
                sides = [name for name in way.sides if name in self.spaces]
                sides.sort(key=lambda name: not way.door.name.startswith(f"{name}_door"))
                if sides:
                    other, is_entrance = next(iter(sides[1:]), None), way.door.name == MAIN_ENTRANCE
                    yield Passage(sides[0], other, way.door.ends, is_entrance=is_entrance, record=way.door)
            pairs: Mapping[frozenset[str], Passage] = {
                frozenset((way.left, way.right)): Passage(way.left, way.right, way.ends, has_door=False)
                for way in topology.openings
                if way.left in self.spaces and way.right in self.spaces
            }
            yield from pairs.values()

    def _shaft(self) -> Shaft | None:
        for cabin in self._model.layout.levels[0].elevators:
            (x, y), (out_x, out_y) = cabin.position.xy, SIDE_NORMALS[cabin.door_side or "+x"]
            return Shaft(
                Rect(*(round(edge, 3) for edge in cabin.shape.bounds)), (x + 2 * out_x, y + 2 * out_y)
            )
        return None
