"""Whatever is thin and stands upright, and so may be a wall, a lintel or a door."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from geometry.assets.mesh import Mesh
from world_io.assets.sdf_shapes import Primitive
from world_io.importing.rooms.lines import TOUCH_M, WallLine
from world_io.importing.sdf.sections import THICKEST_M, centre_lines
from world_io.importing.sdf.solids import LEVEL_RAD, Solid, axes, sides
from world_io.importing.words import mentions

STEP_M = 0.3
"""What starts lower than this stands on the floor."""
LOWEST_WALL_M = 0.2
DOOR_HEAD_M = 1.7
SMALLEST_BUILDING_M = 3.0


@dataclass(frozen=True, eq=False)
class Panel:
    solid: Solid
    line: WallLine
    bottom: float
    top: float

    @cached_property
    def body(self) -> shapely.Polygon:
        return shapely.LineString(self.line.ends).buffer(self.line.thickness / 2 + 1e-4, cap_style="flat")

    @property
    def length(self) -> float:
        return math.dist(*self.line.ends)

    @property
    def is_grounded(self) -> bool:
        return self.bottom <= STEP_M and self.top >= LOWEST_WALL_M

    @property
    def is_stubby(self) -> bool:
        """Which way it runs cannot be told from its shape."""
        return self.solid.is_box and self.length < 2 * self.line.thickness


def panels_of(solid: Solid) -> list[Panel]:
    if isinstance(solid.shape, Mesh):
        return _in_mesh(solid, solid.shape) if solid.collides else []
    line = box_line(solid, solid.shape) if solid.is_box and solid.tilt < 3 * LEVEL_RAD else None
    is_panel = line and line.thickness <= (2 * THICKEST_M if is_named_wall(solid) else THICKEST_M)
    return [Panel(solid, line, solid.bottom, solid.top)] if line and is_panel else []


def is_named_wall(solid: Solid) -> bool:
    return any(mentions(name, "wall") for name in solid.names)


def box_line(solid: Solid, box: Primitive) -> WallLine | None:
    """Along the longer of its two level sides, whichever of its axes points up."""
    directions = axes(solid.pose)
    level = np.argsort(np.abs(directions[:, 2]), kind="stable")[:2].tolist()
    along, across = sorted(level, key=lambda axis: -box.half_size[axis])
    if box.half_size[along] <= TOUCH_M:
        return None
    (dx, dy, _), (x, y) = (directions[along] * box.half_size[along]).tolist(), solid.pose.xy
    return WallLine((x - dx, y - dy), (x + dx, y + dy), 2 * box.half_size[across])


def _in_mesh(solid: Solid, mesh: Mesh) -> list[Panel]:
    """Nothing, unless it is thin all through, or has the size or the name of a building."""
    width, length = sides(solid.footprint)
    if solid.bottom > STEP_M or solid.top < LOWEST_WALL_M or length < 1.0:
        return []
    triangles = solid.points[mesh.faces]
    # Above a floor slab and a skirting board, and below a window.
    low = centre_lines(triangles, min(0.35, 0.75 * solid.top))
    whole, paired = (sum(line.axis.length for line in low if line.thickness >= t) for t in (0.0, TOUCH_M))
    is_building = width >= 2 * SMALLEST_BUILDING_M and solid.top >= DOOR_HEAD_M and whole >= 2 * length
    is_thin = paired >= 0.7 * max(whole, length)
    if not (is_thin or is_building or is_named_wall(solid)):
        return []
    high = centre_lines(triangles, min(solid.top - 0.05, 2.4)) if solid.top > DOOR_HEAD_M + STEP_M else []
    return [
        *(Panel(solid, line, solid.bottom, solid.top) for line in low),
        *(Panel(solid, line, DOOR_HEAD_M, solid.top) for line in high),
    ]
