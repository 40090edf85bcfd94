"""What stands free on a map's floor, as boxes. A map does not say what a thing is, or how tall."""

import math
from collections.abc import Iterable, Iterator
from itertools import count

import numpy as np
import shapely
from shapely import affinity

from geometry.assets.asset import OCCUPIED, Asset, Box, Part
from geometry.layout.asset_names import AssetName
from geometry.layout.things import Object
from geometry.pose import Pose
from world_io.importing.rooms.faces import polygons
from world_io.importing.survey import Survey

HEIGHT_M = 1.0
COLOUR = (0.55, 0.5, 0.45)
MOST_SPLITS = 5
MOST_PLACES_TRIED = 12
THINNEST_M = 0.02

Bounds = tuple[float, float, float, float]


def obstacles(
    blobs: Iterable[shapely.Polygon], tolerance: float, frame: Pose, survey: Survey
) -> Iterator[Object]:
    """Boxes that cover each blob, do not overlap, and stand out from it by little more than `tolerance`."""
    numbers = count(1)
    for blob in blobs:
        yaw = _direction(blob)
        upright = affinity.rotate(blob, -yaw, origin=(0, 0), use_radians=True)
        for west, south, east, north in _boxes(upright, tolerance, MOST_SPLITS):
            pose = frame.compose(Pose(yaw=yaw)).compose(Pose((west + east) / 2, (south + north) / 2))
            yield Object(
                name=survey.name(f"obstacle_{next(numbers)}"),
                model=_model(east - west, north - south, survey),
                pose=pose._replace(x=round(pose.x, 3), y=round(pose.y, 3)),
            )


def _model(length: float, width: float, survey: Survey) -> AssetName:
    x, y = (max(round(side, 2), THINNEST_M) for side in (length, width))
    box = Box((-x / 2, -y / 2, 0.0), (x / 2, y / 2, HEIGHT_M))
    asset = Asset(box, (Part("box", box, COLOUR),), category="obstacle", tags=(OCCUPIED,))
    return survey.model(f"obstacle_{x * 100:.0f}x{y * 100:.0f}", asset)


def _direction(blob: shapely.Polygon) -> float:
    """Square to the walls, unless a turned box fits clearly better."""
    tightest = shapely.oriented_envelope(blob)
    if tightest.area > 0.85 * blob.envelope.area:
        return 0.0
    (x0, y0), (x1, y1) = shapely.get_coordinates(tightest)[:2].tolist()
    return math.atan2(y1 - y0, x1 - x0)


def _boxes(shape: shapely.Polygon, tolerance: float, splits: int) -> Iterator[Bounds]:
    spare = shape.envelope.difference(shape.buffer(2 * tolerance, quad_segs=2))
    if spare.is_empty or not splits:
        yield shape.bounds
        return
    for part in min(_halves(shape), key=lambda parts: round(sum(part.envelope.area for part in parts), 6)):
        yield from _boxes(part, tolerance, splits - 1)


def _halves(shape: shapely.Polygon) -> Iterator[list[shapely.Polygon]]:
    """The parts that each of some straight cuts gives: through the middle, and through corners."""
    low, high = np.reshape(shape.bounds, (2, 2))
    for axis in (0, 1):
        corners = np.unique(shapely.get_coordinates(shape)[:, axis].round(6))[1:-1]
        for place in ((low[axis] + high[axis]) / 2, *corners[:: len(corners) // MOST_PLACES_TRIED + 1]):
            before, after = high.copy(), low.copy()
            before[axis] = after[axis] = place
            halves = shapely.intersection(shape, [shapely.box(*low, *before), shapely.box(*after, *high)])
            yield [part for half in halves for part in polygons(half) if part.area > THINNEST_M**2]
