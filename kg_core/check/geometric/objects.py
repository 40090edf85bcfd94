"""Objects that stand in a wall, in one another, in a doorway or off the floor."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import numpy as np
import shapely

from geometry.bodies import Body
from geometry.layout.things import Object
from geometry.penetration import deepest, depth, hull, plan_depth, solids
from geometry.segments import as_shapes
from geometry.shell import Shell
from geometry.site import Furniture
from geometry.thresholds import thresholds
from geometry.topology import REACH_M
from geometry.walls import WALL_THICKNESS_M
from kg_core.constraints.place import ESTIMATE_DOUBT, sides
from kg_core.constraints.scene import Scene
from kg_core.findings import Finding, Severity, Source, finding
from kg_core.ids import Id
from kg_core.prose import show_basis, show_length, show_point

TOUCH_M = 0.02
IN_WALL_M = WALL_THICKNESS_M / 2 + TOUCH_M
"""An object set flush with its zone's edge reaches the middle of the wall there."""
IN_DOORWAY_M = 0.1


class Fault(NamedTuple):
    thing: Object
    code: str
    predicate: str
    """What the object does, to follow its id in a sentence."""
    mend: str
    estimated: bool = False

    def at(self, source: Source, level: str) -> Finding:
        entity = f"obj:{self.thing.name}"
        message = f"{entity} {self.predicate}{show_basis(self.estimated)}."
        severity: Severity = "note" if self.estimated else "warning"
        return finding(severity, self.code, message, source, entity, self.mend, (*self.thing.pose.xy, level))


def object_faults(scene: Scene) -> Iterator[Finding]:
    model = scene.model
    for level, shell in scene.site.shells.items():
        for found in misplaced(shell, scene.site.furniture[level]):
            yield found.at(model.source(model.ids.of(found.thing)), level)


def misplaced(shell: Shell, furniture: Furniture, others: Sequence[Furniture] = ()) -> Iterator[Fault]:
    """`others` are only in the way. An object that stands anywhere in a named place is left out."""
    yield from _off_the_floor(shell, furniture.objects)
    bodies = [body for body in furniture.bodies.values() if body.pose.place is None]
    obstacles = [body for body in bodies if body.is_obstacle]
    yield from _in_walls(shell, obstacles)
    yield from _in_doorways(shell, obstacles)
    yield from _in_one_another(bodies, [body for other in others for body in other.bodies.values()])


def outside_zones(gap: float) -> str:
    return f"{show_length(gap)} outside the nearest zone" if gap < math.inf else "on a level without zones"


def _off_the_floor(shell: Shell, objects: Sequence[Object]) -> Iterator[Fault]:
    points = shapely.points(np.reshape([thing.pose.xy for thing in objects], (-1, 2)))
    housed = set(shell.floors.query(points, "dwithin", REACH_M)[0].tolist())
    for index, thing in enumerate(objects):
        if index not in housed:
            how_far = outside_zones(shell.distance_to_floor(thing.pose.xy))
            predicate = f"stands at {show_point(thing.pose.xy)}, {how_far}"
            yield Fault(thing, "object-outside-zones", predicate, "Move it into a room, or extend a zone.")


def _in_walls(shell: Shell, bodies: Sequence[Body]) -> Iterator[Fault]:
    for body, walls in _touching([body for body in bodies if not _hangs(body)], shell.wall_lines):
        slabs, least = shell.wall_slabs[walls], IN_WALL_M + _doubt(body)
        if max(plan_depth(body.footprint, slab) for slab in slabs) > least:
            reach = max(plan_depth(solid.outline, slab) for solid in solids(body) for slab in slabs)
            if reach > least:
                mend = "Move it clear of the wall."
                predicate = f"reaches {show_length(reach)} into a wall"
                yield Fault(body.thing, "object-in-wall", predicate, mend, body.asset.estimated)


def _hangs(body: Body) -> bool:
    """A model that is fixed to a wall often has its origin at its back, where an estimate has its middle."""
    belongs_on_wall = not {"wall_mounted", "against_wall"}.isdisjoint(body.asset.tags)
    return body.asset.estimated and belongs_on_wall and body.pose.z > 0


def _in_doorways(shell: Shell, bodies: Sequence[Body]) -> Iterator[Fault]:
    ways = thresholds(shell.level)
    for body, near in _touching(bodies, shapely.STRtree([way.area for way in ways])):
        for way in (ways[index] for index in near):
            if plan_depth(body.footprint, way.area) > IN_DOORWAY_M + _doubt(body):
                free, whole = show_length(way.free_beside(body.footprint)), show_length(way.axis.length)
                where, mend = f"the {way.part} of {Id.of(way.owner)}", f"Move it out of the {way.part}."
                predicate = f"stands in {where} and leaves {free} of its {whole} free"
                yield Fault(body.thing, "object-in-doorway", predicate, mend, body.asset.estimated)


def _in_one_another(bodies: Sequence[Body], others: Sequence[Body]) -> Iterator[Fault]:
    """Each pair is reported once, at the later of the two."""
    everything = [*(body for body in others if body.pose.place is None), *bodies]
    order = {id(body): index for index, body in enumerate(everything)}
    for body, near in _touching(bodies, shapely.STRtree([body.footprint for body in everything])):
        for other in (everything[index] for index in near if index < order[id(body)]):
            if (body.thing.model, body.pose) == (other.thing.model, other.pose):
                predicate = f"has the same model and pose as obj:{other.name}"
                yield Fault(body.thing, "overlapping-objects", predicate, "Remove one of the two.")
            elif reach := _overlap(body, other):
                predicate = f"reaches {show_length(reach)} into obj:{other.name}"
                estimated = body.asset.estimated or other.asset.estimated
                yield Fault(body.thing, "overlapping-objects", predicate, "Move the two apart.", estimated)


def _overlap(a: Body, b: Body) -> float:
    """How deep their parts reach into each other, or 0 if that is within what is known of their sizes."""
    reach = depth(hull(a), hull(b))
    if reach <= TOUCH_M + _doubt(a) + _doubt(b):
        return 0.0
    return reach if deepest(solids(a), solids(b)) > TOUCH_M else 0.0


def _doubt(body: Body) -> float:
    """A shallower fault of an estimated object is not worth a note."""
    return ESTIMATE_DOUBT * min(sides(body)) if body.asset.estimated else 0.0


def _touching(bodies: Sequence[Body], shapes: shapely.STRtree) -> Iterator[tuple[Body, list[int]]]:
    """Each body that meets any of the shapes, with their indices."""
    pairs = shapes.query(as_shapes(body.footprint for body in bodies), "intersects").tolist()
    for index, group in groupby(sorted(zip(*pairs, strict=True)), key=itemgetter(0)):
        yield bodies[index], [shape for _, shape in group]
