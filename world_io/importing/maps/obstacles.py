"""What stands free on a map's floor, as objects. A map does not say what a thing is, or how tall."""

import math
from collections.abc import Iterable, Iterator
from typing import Literal

import numpy as np
import shapely
from shapely import affinity

from geometry.assets.asset import OCCUPIED, Asset, Box, Part
from geometry.layout.asset_names import AssetName
from geometry.layout.things import Object
from geometry.pose import XY, Pose
from world_io.importing.rooms.faces import polygons
from world_io.importing.survey import Survey

HEIGHT_M = 1.0
COLOUR = (0.55, 0.5, 0.45)
MOST_SPLITS = 5
MOST_PLACES_TRIED = 12
THINNEST_M = 0.02

Shape = Literal["box", "cylinder"]
Bounds = tuple[float, float, float, float]


def obstacles(
    blobs: Iterable[shapely.Polygon], tolerance: float, frame: Pose, survey: Survey
) -> Iterator[Object]:
    """A cylinder for a round blob. For any other, boxes that cover it and stand out by twice `tolerance`."""
    for number, blob in enumerate(blobs, 1):
        shape: Shape = "cylinder" if _is_round(blob, tolerance) else "box"
        yaw = _direction(blob)
        upright = affinity.rotate(blob, -yaw, origin=(0, 0), use_radians=True)
        boxes = list(_boxes(upright, tolerance, MOST_SPLITS if shape == "box" else 0))
        for piece, (west, south, east, north) in enumerate(boxes, 1):
            pose = frame.compose(Pose(yaw=yaw)).compose(Pose((west + east) / 2, (south + north) / 2))
            yield Object(
                name=survey.name(f"obstacle_{number}" + (f"_{piece}" if len(boxes) > 1 else "")),
                model=_model(shape, (east - west, north - south), survey),
                pose=pose._replace(x=round(pose.x, 3), y=round(pose.y, 3)),
            )


def _model(shape: Shape, sides: XY, survey: Survey) -> AssetName:
    x, y = (max(round(side if shape == "box" else max(sides), 2), THINNEST_M) for side in sides)
    box = Box((-x / 2, -y / 2, 0.0), (x / 2, y / 2, HEIGHT_M))
    asset = Asset(box, (Part(shape, box, COLOUR),), category="obstacle", tags=(OCCUPIED,))
    return survey.model(f"{shape}_{x * 100:.0f}x{y * 100:.0f}", asset)


def _is_round(blob: shapely.Polygon, tolerance: float) -> bool:
    radius = shapely.minimum_bounding_radius(blob)
    rim = blob.exterior.distance(blob.centroid)
    return bool(radius > 4 * tolerance and radius - rim < 1.5 * tolerance and rim > 0.78 * radius)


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
