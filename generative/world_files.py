"""A design as the files of a world."""

import math
from collections import Counter
from collections.abc import Iterator
from random import Random

import shapely
from pyoxigraph import Triple

from generative.design import Design
from generative.furnishing.floor import WIDEST_LEAF_M
from generative.knowledge.kinds import floor_materials
from generative.plans.plan import MAIN_ENTRANCE, Passage, Shaft, Space
from generative.programme import Room
from generative.requirements import requirements
from geometry.assets.kinds import catalogue
from geometry.layout.asset_names import AssetName
from geometry.layout.document import WORLD_FORMAT, WorldDocument
from geometry.layout.mechanisms import SIDE_NORMALS, Door, Elevator
from geometry.layout.zones import Zone
from kg_core.builder import NOWHERE, GraphBuilder, Values
from kg_core.ids import CONSTRAINT_KIND, Id, Ids, world_iri
from kg_core.stated import Origin, StatedGraph
from ontology.namespaces import WG
from ontology.vocabulary import Vocabulary
from world_io.arena.world_yaml import WORLD_FILE, dump_world
from world_io.assets.writer import asset_files
from world_io.graph_files.kg_ttl import TURTLE_FILE, dump_kg_ttl

PACKAGES = ("access@1", "brief@1", "core@2", "social@1", "space@1")
CABIN_HEIGHT_M = 2.0
HEADROOM_M = 0.2
VISITOR = "visitor"


def world_files(design: Design, provenance: Values, random: Random) -> dict[str, bytes]:
    layout = _Layout(design, random)
    document, entrance = layout.document(), Id("door", layout.entrance)
    files = {WORLD_FILE: dump_world(document), TURTLE_FILE: _graph(design, provenance, entrance)}
    models = {body.thing.model for bodies in design.bodies.values() for body in bodies}
    for kind in sorted(kind for kind in catalogue() if AssetName(kind) in models):
        files |= asset_files(AssetName(kind), catalogue()[kind])
    return files


def _graph(design: Design, provenance: Values, entrance: Id) -> bytes:
    """What the geometry cannot tell, and what it is held to."""
    ids = Ids(world_iri("generated"))
    builder = GraphBuilder(ids, Vocabulary.of(*PACKAGES))
    builder.world(provenance)
    for room in (space.room for space in design.plan.spaces):
        entity = Id("room", room.name)
        builder.entity(entity, {"type": room.type, "description": room.kind.about})
        builder.fact(entity, "has_purpose", Id("purpose", room.kind.purpose))
        for role in room.request.restricted_to:
            builder.fact(entity, "restricted_to", Id("role", role))
        for role in room.request.barred:
            builder.fact(entity, "bars", Id("role", role))
    whole = []
    for name, kind, params, scope in requirements(design.programme.brief, entrance):
        builder.constraint(f"{CONSTRAINT_KIND}:{name}", kind, scope, params)
        whole.append(Triple(ids.iri(CONSTRAINT_KIND, name), WG.requiredOf, ids.world))
    origins = {**builder.graph(PACKAGES).origins, **dict.fromkeys(whole, Origin(NOWHERE))}
    return dump_kg_ttl(StatedGraph(PACKAGES, origins), ids)


class _Layout:
    def __init__(self, design: Design, random: Random) -> None:
        self._design = design
        self._building = design.programme.building
        self._materials = {finish: random.choice(names) for finish, names in floor_materials().items()}
        self._taken = {space.room.name for space in design.plan.spaces}
        self._taken |= {body.name for bodies in design.bodies.values() for body in bodies}
        self._taken |= {way.record.name for way in design.plan.passages if way.record}
        self._numbers = Counter[str]()
        first = design.plan.passages[0].record
        self.entrance = first.name if first else self._name(MAIN_ENTRANCE)

    def document(self) -> WorldDocument:
        plan, floors = self._design.plan, range(self._design.programme.brief.floors)
        cabins = [self._name(f"elevator_{floor}") for floor in floors]
        levels = []
        for floor in floors:
            spaces = {space.room.name: space for space in plan.spaces if space.room.floor == floor}
            passages = [passage for passage in plan.passages if passage.room in spaces]
            openings = [passage for passage in passages if not passage.has_door]
            levels.append(
                {
                    "id": str(floor),
                    "zones": [self._zone(space, openings) for space in spaces.values()],
                    "walls": [wall for opening in openings for wall in _beside(opening, spaces)],
                    "doors": [self._door(passage, spaces) for passage in passages if passage.has_door],
                    "elevators": [_cabin(plan.shaft, cabins, floor)] if plan.shaft else [],
                    "objects": [
                        *(body.thing for name in spaces for body in self._design.bodies[name]),
                        *self._design.others.get(floor, ()),
                    ],
                }
            )
        bodies = (body for bodies in self._design.bodies.values() for body in bodies)
        tallest = max((body.pose.z + body.asset.bounds.high[2] for body in bodies), default=0.0)
        height = max(self._building.ceiling, round(tallest + HEADROOM_M, 1))
        defaults = {
            "floor": self._materials[self._building.floor],
            "ceiling": {"height": height, "lights": self._building.lights},
            "wall": {"material": self._building.wall},
            "door": {"kind": self._building.doors},
        }
        return WorldDocument.model_validate({"format": WORLD_FORMAT, "defaults": defaults, "levels": levels})

    def _name(self, wanted: str) -> str:
        """Names are unique across the world, whatever the rooms are called."""
        name = wanted
        while name in self._taken:
            self._numbers[wanted] += 1
            name = f"{wanted}_{self._numbers[wanted]}"
        self._taken.add(name)
        return name

    def _zone(self, space: Space, openings: list[Passage]) -> Zone:
        room = space.room
        pairs = [(way.room, way.other) for way in openings]
        open_to = [b if a == room.name else a for a, b in pairs if room.name in (a, b)]
        return Zone.model_validate(
            {
                "name": room.name,
                "polygon": list(space.shape.exterior.coords),
                "floor": self._materials[room.kind.floor or self._building.floor],
                "walls": {"open_to": open_to},
                "semantics": list(_semantics(room)),
            }
        )

    def _door(self, passage: Passage, spaces: dict[str, Space]) -> Door:
        if passage.record:
            return passage.record
        wanted = f"{passage.room}_{'door' if passage.other else 'gate'}"
        name = self.entrance if passage.is_entrance else self._name(wanted)
        (x0, y0), (x1, y1) = passage.ends
        # A hinged door opens to the left of its span, and that is to be into the room.
        left = shapely.Point((x0 + x1) / 2 - (y1 - y0) / 100, (y0 + y1) / 2 + (x1 - x0) / 100)
        span = passage.ends if spaces[passage.room].shape.contains(left) else passage.ends[::-1]
        kind = "sliding" if math.dist(*span) > WIDEST_LEAF_M else self._building.doors
        return Door.model_validate({"name": name, "span": span, "kind": kind})


def _semantics(room: Room) -> Iterator[dict[str, object]]:
    admitted, barred = room.access
    if VISITOR in barred or (admitted and VISITOR not in admitted):
        yield {"predicate": "restricted", "value": True}
    if "quiet" in room.kind.traits:
        yield {"predicate": "quiet", "value": True}
    if room.kind.max_speed:
        yield {"state": "max_speed", "value": room.kind.max_speed}


def _beside(opening: Passage, spaces: dict[str, Space]) -> Iterator[dict[str, object]]:
    """`open_to` takes away the whole shared wall, so what is left of it beside an opening is written out."""
    shared = spaces[opening.room].shape.intersection(spaces[opening.other or opening.room].shape)
    left = shared.difference(shapely.LineString(opening.ends).buffer(0.01, cap_style="flat"))
    parts = (part for part in shapely.get_parts(left) if part.length > 0.01)
    return ({"path": shapely.get_coordinates(part).round(3).tolist()} for part in parts)


def _cabin(shaft: Shaft, names: list[str], floor: int) -> Elevator:
    (x, y), (to_x, to_y) = shaft.cabin.centre, shaft.landing
    side = max(SIDE_NORMALS, key=lambda s: SIDE_NORMALS[s][0] * (to_x - x) + SIDE_NORMALS[s][1] * (to_y - y))
    return Elevator.model_validate(
        {
            "name": names[floor],
            "position": (x, y),
            "size": (*shaft.cabin.size, CABIN_HEIGHT_M),
            "door_side": side,
            "destinations": [name for name in names if name != names[floor]],
        }
    )
