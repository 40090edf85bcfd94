"""The ways between rooms. The graph says which there are, and the layout says where they lie."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Literal

import shapely
from pyoxigraph import NamedNode

from geometry.intervals import Axis, Interval
from geometry.layout.mechanisms import Elevator
from geometry.paths.site_paths import SitePaths
from geometry.pose import XY
from geometry.site import Site
from geometry.topology import REACH_M, Contact, Doorway, Topology
from kg_core.constraints.scene import Scene
from kg_core.ids import Id
from kg_core.view import View
from ontology.namespaces import WG

CABIN_FRONT_M = 0.6
"""A door or an opening this near a cabin's own door is a part of the elevator."""

PortalKind = Literal["door", "opening", "elevator"]


@dataclass(frozen=True, eq=False)
class Portal:
    """What a walker sees as one way out, whether or not it leads anywhere."""

    kind: PortalKind
    level: str
    axis: Axis
    rooms: tuple[Id, ...]
    width: float
    entities: tuple[Id, ...] = ()
    """The door, or the cabin and any door before it."""

    @cached_property
    def line(self) -> shapely.LineString:
        return shapely.LineString(self.axis.ends)

    def distance(self, point: XY) -> float:
        along, across = self.axis.local(point)
        return math.hypot(along - min(max(along, 0.0), self.axis.length), across)

    def heading(self, side: int) -> float:
        """Of someone who goes straight through it, to the left of its axis (1) or to the right (-1)."""
        return math.atan2(side * self.axis.cos, -side * self.axis.sin)


@dataclass(frozen=True, eq=False)
class Passage:
    """A portal, taken one way. A cabin counts as a room, and a door within a zone leads from it to itself."""

    portal: Portal
    here: Id
    there: Id
    side: int
    """1 if `there` lies to the left of the portal's axis, and -1 if to its right."""
    span: Interval


class Building:
    def __init__(self, view: View, site: Site | None = None) -> None:
        self.view = view
        self.model = view.model
        self.scene = Scene(view)
        self.site = site or self.scene.site
        self.paths = SitePaths(self.site)
        self.portals: dict[Id, list[Portal]] = defaultdict(list)
        self.passages: dict[Id, list[Passage]] = defaultdict(list)
        """By the room that they leave."""
        self.cabin_of: dict[Id, Id] = {}
        """For each zone that only marks where a cabin stands."""
        for topology in self.model.topology.values():
            self._survey(topology)

    def node(self, entity: Id) -> NamedNode:
        return self.model.ids.iri(*entity)

    def related(self, entity: Id, verb: NamedNode) -> list[Id]:
        return list(filter(None, map(self.model.ids.id, self.view.graph.objects(self.node(entity), verb))))

    def text(self, entity: Id, prop: NamedNode) -> str:
        return self.view.graph.text(self.node(entity), prop) or ""

    def level_of(self, entity: Id) -> str:
        return self.model.layout.level_of[entity.name].id

    def portals_on(self, level: str) -> list[Portal]:
        return [p for p in dict.fromkeys(chain.from_iterable(self.portals.values())) if p.level == level]

    def room_at(self, level: str, point: XY) -> Id | None:
        """The cabin or the smallest zone there, or else one just beside the point."""
        tree, spot = self.site.shells[level].floors, shapely.Point(point)
        near = tree.query(spot, "dwithin", REACH_M).tolist()
        if not near:
            return None
        shapes = tree.geometries[near]
        *_, index = min(zip(shapely.distance(shapes, spot), shapely.area(shapes), near, strict=True))
        own = self.site.shells[level].level
        zones = len(own.floor_zones)
        room = Id.of(own.floor_zones[index] if index < zones else own.elevators[index - zones])
        return self.cabin_of.get(room, room)

    @cached_property
    def cabins(self) -> Mapping[Id, Elevator]:
        return {Id.of(cabin): cabin for cabin in self.model.layout.elevators}

    @cached_property
    def rides(self) -> Mapping[Id, Sequence[Id]]:
        return {
            cabin: [other for other in self.related(cabin, WG.connectsFloor) if other in self.cabins]
            for cabin in self.cabins
        }

    @cached_property
    def holders(self) -> Mapping[Id, Sequence[Id]]:
        """The rooms that contain each thing."""
        found, id_of = defaultdict(list), self.model.ids.id
        for holder, held in self.view.graph.pairs(WG.contains):
            if (room := id_of(holder)) and (thing := id_of(held)) and room.kind == "room":
                found[thing].append(room)
        return dict(found)

    @cached_property
    def dead_ends(self) -> Mapping[Id, Id]:
        """Rooms that no way leads through, each with the room that it hangs off."""
        links: dict[Id, dict[object, Id]] = defaultdict(dict)
        for passage in chain.from_iterable(self.passages.values()):
            if passage.here != passage.there:
                links[passage.here][passage.portal, frozenset((passage.here, passage.there))] = passage.there
        for cabin, others in self.rides.items():
            for other in others:
                ride = frozenset((cabin, other))
                links[cabin][ride], links[other][ride] = other, cabin
        found, waiting = {}, list(links)
        while waiting:
            if len(links[room := waiting.pop()]) == 1:
                link, found[room] = links[room].popitem()
                links[found[room]].pop(link, None)
                waiting.append(found[room])
        return found

    def _survey(self, topology: Topology) -> None:
        ways = [*(self._door(topology, way) for way in topology.doorways), *self._openings(topology)]
        for cabin in topology.level.elevators:
            front = shapely.LineString(cabin.door_ends)
            before = [portal for portal, _ in ways if front.distance(portal.line.centroid) < CABIN_FRONT_M]
            ways = [way for way in ways if way[0] not in before]
            ways.append(self._elevator(topology, cabin, before))
        for portal, passages in ways:
            for room in portal.rooms:
                self.portals[room].append(portal)
            for passage in passages:
                self.passages[passage.here].append(passage)

    def _door(self, topology: Topology, way: Doorway) -> tuple[Portal, list[Passage]]:
        door, axis, level = Id.of(way.door), Axis.between(*way.door.ends), topology.level.id
        left, right = (self.room_at(level, axis.point(axis.length / 2, s * 2 * REACH_M)) for s in (1, -1))
        rooms = [*(Id("room", name) for name in way.sides), *filter(None, (left, right))]
        width = float(self.text(door, WG.clearWidth) or 0)
        portal = Portal("door", level, axis, tuple(dict.fromkeys(rooms)), width, (door,))
        if not way.sides and left and left == right:
            return portal, [Passage(portal, left, left, side, (0.0, axis.length)) for side in (1, -1)]
        joined = {room.name for room in self.related(door, WG.joins)}
        contacts = [contact for contact in way.contacts if {contact.left, contact.right} <= joined]
        return portal, list(self._passages(portal, contacts, WG.connects))

    def _openings(self, topology: Topology) -> Iterator[tuple[Portal, list[Passage]]]:
        """Each is measured from both of its sides, and is kept once."""
        seen: dict[frozenset[str], list[Portal]] = defaultdict(list)
        for contact in topology.openings:
            rooms = (Id("room", contact.left), Id("room", contact.right))
            portal = Portal("opening", topology.level.id, Axis.between(*contact.ends), rooms, contact.width)
            others = seen[frozenset((contact.left, contact.right))]
            if not any(other.line.distance(portal.line.centroid) <= REACH_M for other in others):
                others.append(portal)
                yield portal, list(self._passages(portal, [contact], WG.opensTo))

    def _passages(self, portal: Portal, contacts: Iterable[Contact], verb: NamedNode) -> Iterator[Passage]:
        for contact in contacts:
            left, right = Id("room", contact.left), Id("room", contact.right)
            start, end = sorted(portal.axis.local(point)[0] for point in contact.ends)
            for here, there, side in ((right, left, 1), (left, right, -1)):
                if there in self.related(here, verb):
                    yield Passage(portal, here, there, side, (start, end))

    def _elevator(
        self, topology: Topology, cabin: Elevator, before: Sequence[Portal]
    ) -> tuple[Portal, list[Passage]]:
        entity, axis = Id.of(cabin), Axis.between(*cabin.door_ends)
        inside = {Id("room", name) for name in topology.zones_at([cabin.position.xy])[0]}
        outside = {Id("room", name) for name in topology.landings[cabin.name]}
        landings = sorted({room for portal in before for room in portal.rooms} - inside or outside)
        self.cabin_of |= dict.fromkeys(
            (room for room in inside.difference(landings) if self._mostly_cabin(room, cabin)), entity
        )
        entities = (entity, *(door for portal in before for door in portal.entities))
        width = min([axis.length, *(portal.width for portal in before)])
        portal = Portal("elevator", topology.level.id, axis, (entity, *landings), width, entities)
        span = (0.0, axis.length)
        inward = [Passage(portal, landing, entity, 1, span) for landing in landings]
        return portal, inward + [Passage(portal, entity, landing, -1, span) for landing in landings]

    def _mostly_cabin(self, room: Id, cabin: Elevator) -> bool:
        return self.scene.place(room).shape.area < 3 * cabin.shape.area
