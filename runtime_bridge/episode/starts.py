"""Where the robots of an episode begin."""

from collections.abc import Iterator

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geometry.paths.finder import SNAP_M, PathFinder
from geometry.pose import XY, Pose
from kg_core.findings import InvalidWorldError, error
from runtime_bridge.backends.interface import Place
from runtime_bridge.episode.stage import Stage
from runtime_bridge.people.reports import Moved
from runtime_bridge.robots.terrain import Terrain, slab_outline
from runtime_bridge.state import Agents

GAP_M = 0.012
DRAWS = 200


def starts(stage: Stage, others: Agents, rng: np.random.Generator, moved: list[Moved]) -> Iterator[Place]:
    """A start that names an area is drawn within it. One that is taken moves to free floor, and is noted."""
    taken = discs(others)
    for index, robot in enumerate(stage.robots):
        spot = stage.spots["robots", index, "start"]
        level = stage.levels[spot.level]
        near = [
            shape
            for own, shape in taken
            if own == level and shape.dwithin(spot.area or shapely.Point(spot.pose.xy), 2 * SNAP_M)
        ]
        finder = standing_room(stage.terrains[level], robot.radius, near)
        xy = _drawn(finder, spot.area, rng) if spot.area else None
        if (xy := xy or _nearest(finder, spot.pose.xy)) is None:
            message = f"A robot of radius {robot.radius:g} m fits nowhere within {SNAP_M} m of its start."
            raise InvalidWorldError([error("blocked-start", message, stage.file.source(*spot.path))])
        if not spot.area and xy != spot.pose.xy:
            moved.append(Moved(robot.name, "pose", spot.level, spot.pose.xy, xy))
        taken.append((level, shapely.Point(xy).buffer(robot.radius)))
        yield Place(level, Pose(*xy, yaw=spot.pose.yaw))


def discs(agents: Agents) -> list[tuple[int, BaseGeometry]]:
    """Each with its level."""
    shapes = shapely.buffer(shapely.points(agents.xy), agents.radius, quad_segs=4)
    return list(zip(agents.level.tolist(), shapes, strict=True))


def standing_room(terrain: Terrain, radius: float, others: list[BaseGeometry]) -> PathFinder:
    """Clear of all that is fixed, of closed doors and of the others."""
    return terrain.finder(radius + GAP_M).less([*others, *(slab_outline(door, 0) for door in terrain.doors)])


def _nearest(finder: PathFinder, xy: XY) -> XY | None:
    return xy if finder.is_free(xy) else next(iter(finder.free_near(shapely.Point(xy), SNAP_M)), None)


def _drawn(finder: PathFinder, area: BaseGeometry, rng: np.random.Generator) -> XY | None:
    """In the largest piece of its floor, which is the least likely to be shut in by furniture."""
    floor = max(shapely.get_parts(finder.free_floor(area)), key=lambda piece: piece.area, default=None)
    if floor is None or floor.is_empty:
        return None
    points = rng.uniform(floor.bounds[:2], floor.bounds[2:], (DRAWS, 2))
    x, y = next(iter(points[shapely.contains_xy(floor, *points.T)]), floor.representative_point().coords[0])
    return (float(x), float(y))
