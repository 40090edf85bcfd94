"""Free space all around an object, a door or an area."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.bodies import FLAT_M, Body
from geometry.intervals import Axis
from geometry.pose import XY
from geometry.segments import Segment
from geometry.topology import TOLERANCE_M
from geometry.walls import WALL_THICKNESS_M
from kg_core.constraints.against_wall import AGAINST_M
from kg_core.constraints.claim import Claim, Verdict
from kg_core.constraints.distances import judged, middle_of
from kg_core.constraints.place import Place, doubt
from kg_core.constraints.scene import Scene
from kg_core.ids import Id
from kg_core.prose import show_length

UNSIZED_REACH_M = 1.0
"""How far from its origin an object of unknown size is taken to be able to reach."""


class _Neighbour(NamedTuple):
    name: str
    shape: BaseGeometry
    doubt: float = 0.0


def keep_clear(scene: Scene, claim: Claim) -> Verdict:
    least, thing = claim.metres("min"), scene.outline(claim.scope[0])
    around = [*_objects_around(scene, thing, least), *_walls_around(scene, thing, least)]
    verdicts = [_clear_of(thing, other, least) for other in sorted(around, key=lambda n: _gap(thing, n))]
    if broken := [verdict for verdict in verdicts if not verdict.holds]:
        return min(broken, key=lambda verdict: verdict.estimated)
    for other in scene.site.furniture[thing.level].unsized:
        if thing.shape.distance(shapely.Point(other.pose.xy)) < least + UNSIZED_REACH_M:
            raise scene.unknown_size(Id.of(other))
    return Verdict(True, f"nothing stands within {show_length(least)} of {thing.entity}", thing.position)


def _clear_of(thing: Place, other: _Neighbour, least: float) -> Verdict:
    line = shapely.shortest_line(thing.shape, other.shape)
    position = middle_of(line, thing.level)
    if other.shape.intersects(thing.shape):
        # Even with min 0, nothing may stand in a room, a region or a doorway.
        shortfall = least + math.sqrt(other.shape.intersection(thing.shape).area)
    else:
        shortfall = least - line.length
    because = f"{show_length(line.length)} free between {thing.entity} and {other.name}"
    return judged(shortfall, thing.doubt + other.doubt, f"{because}, {show_length(least)} required", position)


def _gap(thing: Place, other: _Neighbour) -> tuple[float, str]:
    return (round(thing.shape.distance(other.shape), 6), other.name)


def _objects_around(scene: Scene, thing: Place, distance: float) -> Iterator[_Neighbour]:
    """Not those behind a wall, nor what it carries or stands on."""
    shell = scene.site.shells[thing.level]
    for body in scene.site.furniture[thing.level].obstacles_near(thing.shape, distance):
        if thing.body and (body is thing.body or _stacked(body, thing.body) or _stacked(thing.body, body)):
            continue
        middle = body.footprint.centroid
        nearest = _drawn_in(shapely.shortest_line(middle, thing.shape), thing)
        if thing.shape.intersects(middle) or not shell.wall_between((middle.x, middle.y), nearest):
            yield _Neighbour(f"obj:{body.name}", body.footprint, doubt(body))


def _drawn_in(line: shapely.LineString, thing: Place) -> XY:
    """The end of a line on a thing's outline, moved a little towards its centre and so off any wall there."""
    (x, y), (to_x, to_y) = shapely.get_coordinates(line)[1].tolist(), thing.centre
    share = min(1.0, 0.05 / max(math.dist((x, y), thing.centre), TOLERANCE_M))
    return (x + (to_x - x) * share, y + (to_y - y) * share)


def _stacked(upper: Body, lower: Body) -> bool:
    is_raised = upper.heights[0] > lower.heights[0] + FLAT_M
    return is_raised and lower.footprint.intersects(upper.footprint.centroid)


def _walls_around(scene: Scene, thing: Place, distance: float) -> Iterator[_Neighbour]:
    """Not a wall that it stands against, nor those behind that one. Areas and doors have walls by nature."""
    if thing.pose is None:
        return
    shell = scene.site.shells[thing.level]
    near = shell.walls_near(thing.shape, max(distance, AGAINST_M) + WALL_THICKNESS_M)
    backing = [w for w in near if thing.shape.distance(shell.wall_slabs[w]) <= AGAINST_M + TOLERANCE_M]
    axes = [Axis.between(*shell.walls[wall]) for wall in backing]
    for wall in near:
        if not any(_is_behind(shell.walls[wall], axis, thing.centre) for axis in axes):
            yield _Neighbour("a wall", shell.wall_slabs[wall])


def _is_behind(wall: Segment, line: Axis, seen_from: XY) -> bool:
    side = math.copysign(1, line.local(seen_from)[1])
    return all(side * line.local(end)[1] <= WALL_THICKNESS_M for end in wall)
