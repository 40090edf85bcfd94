"""What can be seen from where, on one level."""

import math
from collections.abc import Iterable, Sequence

import shapely

from geometry.bodies import Body
from geometry.pose import XY
from geometry.segments import Segment, as_lines, as_shapes
from geometry.shell import Shell

EYE_HEIGHT_M = 1.5
RANGE_M = 1000.0
TOUCH_M = 0.002
"""What a line only ends on does not block it."""


class Sight:
    """Walls block the view, and so do `screens`, such as closed doors, and bodies that reach eye height."""

    def __init__(self, shell: Shell, bodies: Iterable[Body] = (), screens: Sequence[Segment] = ()) -> None:
        tall = [body.footprint for body in bodies if body.heights[0] < EYE_HEIGHT_M < body.heights[1]]
        self._lines = shapely.STRtree(as_lines([*shell.walls, *screens]))
        self._tall = shapely.STRtree(as_shapes(tall))

    def clear(self, eye: XY, target: XY) -> bool:
        return self.visible(eye, [target])[0]

    def visible(self, eye: XY, targets: Sequence[XY]) -> list[bool]:
        """For each target, whether it is in sight. A body with either end inside it hides nothing."""
        lines = as_lines([_shortened(eye, target) for target in targets])
        hidden = set(self._lines.query(lines, "intersects")[0].tolist())
        line, body = self._tall.query(lines, "intersects")
        if len(line):
            ends = shapely.points([targets[index] for index in line])
            shapes = self._tall.geometries[body]
            hidden.update(
                line[~(shapely.intersects(shapes, ends) | shapely.intersects_xy(shapes, *eye))].tolist()
            )
        return [index not in hidden for index in range(len(targets))]

    def reach(self, eye: XY, heading: float) -> float:
        """How far it is to the first wall or screen in a direction, over any furniture."""
        end = (eye[0] + RANGE_M * math.cos(heading), eye[1] + RANGE_M * math.sin(heading))
        [ray] = as_lines([_shortened(eye, end)])
        hits = shapely.intersection(self._lines.geometries[self._lines.query(ray, "intersects")], ray)
        return float(
            min(shapely.distance(hits[~shapely.is_empty(hits)], shapely.Point(eye)), default=RANGE_M)
        )


def _shortened(start: XY, end: XY) -> Segment:
    dx, dy = end[0] - start[0], end[1] - start[1]
    share = TOUCH_M / max((dx * dx + dy * dy) ** 0.5, 2 * TOUCH_M)
    return ((start[0] + dx * share, start[1] + dy * share), (end[0] - dx * share, end[1] - dy * share))
