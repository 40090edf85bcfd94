"""From the coordinates of each level's drawing to metres, in one frame for all levels.

Points are complex numbers here, so that one factor both scales and turns them.
"""

import cmath
import math
from collections.abc import Callable, Mapping
from statistics import fmean
from typing import NamedTuple

from geometry.pose import XY
from world_io.importing.rmf.document import Building, Level

USUAL_M_PER_PIXEL = 0.05
"""What the traffic editor takes without a measurement."""
DISAGREEMENT = 1.1
EARTH_RADIUS_M = 6378137.0
ECCENTRICITY_SQUARED = 0.00669438
TILE_PX = 256


class Frame(NamedTuple):
    project: Callable[[XY], complex]
    factor: complex = 1
    shift: complex = 0

    def point(self, drawn: XY) -> XY:
        at = self.project(drawn) * self.factor + self.shift
        return (at.real, at.imag)

    def yaw(self, drawn: float) -> float:
        return math.remainder(drawn + cmath.phase(self.factor), math.tau)


def frames(building: Building, assumed: list[str]) -> Mapping[str, Frame]:
    """By level. What the file leaves open is added to `assumed`."""
    match building.coordinate_system:
        case "reference_image":
            return _of_drawings(building, assumed)
        case "cartesian_meters":
            return dict.fromkeys(building.levels, Frame(lambda at: complex(*at)))
        case system:
            as_degrees = _from_tile if system == "web_mercator" else lambda at: at
            levels = [building.levels[building.reference], *building.levels.values()]
            origin = next(
                (as_degrees(vertex.xy) for level in levels for vertex in level.vertices), (0.0, 0.0)
            )
            assumed.append(f"The origin is the first vertex, at {origin[1]:.6f}° N {origin[0]:.6f}° E.")
            return dict.fromkeys(building.levels, Frame(lambda at: _east_north(as_degrees(at), origin)))


def _of_drawings(building: Building, assumed: list[str]) -> dict[str, Frame]:
    """Two fiducials that a level shares with the reference give its scale, turn and shift; one, its shift."""
    levels, reference = building.levels, building.reference
    pairs = {name: _shared_fiducials(level, levels[reference]) for name, level in levels.items()}
    factors = {name: _similarity(own) for name, own in pairs.items()} | {reference: 1}
    scales = {name: _measured(name, level, assumed) for name, level in levels.items()}
    implied = (own / abs(factor) for name, own in scales.items() if own and (factor := factors[name]))
    scale = scales[reference] or next(implied, None) or next(filter(None, scales.values()), None)
    if scale is None:
        scale = USUAL_M_PER_PIXEL
        assumed.append(f"No level has a measurement, so a pixel is taken as {scale:g} m.")
    found = {}
    for name, own in pairs.items():
        factor = scale * known if (known := factors[name]) else scales[name] or scale
        shift = sum(there * scale - here * factor for here, there in own) / len(own) if own else 0
        found[name] = Frame(_upright, factor, shift)
        if not known:
            how = "is not turned to fit it" if own else "has its drawing's corner at the same place"
            assumed.append(f"{name} shares {'one' if own else 'no'} fiducial with {reference}, so it {how}.")
    return found


def _upright(pixel: XY) -> complex:
    """In a picture, y points down."""
    return complex(pixel[0], -pixel[1])


def _measured(name: str, level: Level, assumed: list[str]) -> float | None:
    """The mean of the metres to a pixel."""
    spans = (
        (m.distance, math.dist(level.vertices[m.start].xy, level.vertices[m.end].xy))
        for m in level.measurements
    )
    scales = [metres / pixels for metres, pixels in spans if metres and pixels]
    if scales and max(scales) > DISAGREEMENT * min(scales):
        assumed.append(
            f"The measurements of {name} give from {min(scales):.4g} to {max(scales):.4g} m to a pixel."
            " Their mean is taken."
        )
    return fmean(scales) if scales else None


def _shared_fiducials(level: Level, reference: Level) -> list[tuple[complex, complex]]:
    here, there = (
        {own.name: _upright(own.xy) for own in one.fiducials if own.name} for one in (level, reference)
    )
    return [(at, there[name]) for name, at in here.items() if name in there]


def _similarity(pairs: list[tuple[complex, complex]]) -> complex | None:
    """The factor that best takes the first of each pair to the second, by least squares."""
    if len(pairs) < 2:
        return None
    middle, goal = (sum(points) / len(pairs) for points in zip(*pairs, strict=True))
    spread = sum(abs(here - middle) ** 2 for here, _ in pairs)
    return (
        sum((there - goal) * (here - middle).conjugate() for here, there in pairs) / spread
        if spread
        else None
    )


def _from_tile(pixel: XY) -> XY:
    """Longitude and latitude, from a pixel of the one map tile that shows the whole world."""
    east, north = pixel[0] / TILE_PX - 0.5, 0.5 - min(abs(pixel[1]) / TILE_PX, 1.0)
    return (360 * east, math.degrees(math.atan(math.sinh(math.tau * north))))


def _east_north(degrees: XY, origin: XY) -> complex:
    """Metres on the plane that touches the WGS 84 ellipsoid at the origin."""
    east, north = (math.radians(math.remainder(a - b, 360)) for a, b in zip(degrees, origin, strict=True))
    latitude = math.radians(origin[1])
    bulge = 1 - ECCENTRICITY_SQUARED * math.sin(latitude) ** 2
    across = EARTH_RADIUS_M / math.sqrt(bulge)
    return complex(east * across * math.cos(latitude), north * across * (1 - ECCENTRICITY_SQUARED) / bulge)
