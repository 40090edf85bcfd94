"""Where a slab goes when it opens: the way its kind says, if it is then in nobody's way."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import shapely

from geometry.intervals import Axis, Interval, length, overlap, subtract
from geometry.layout.mechanisms import DOOR_MARGIN_M, Door
from geometry.segments import Segment, as_lines
from runtime_bridge.scene.elements import Joint

POCKET_REACH_M = 0.1
"""How far from a wall's line a slab may rest, and half of how thick it may be, to count as out of the way."""
SLACK_M = 0.02
PASSAGE_M = 0.9
"""What a swung slab must leave of a corridor."""
CORNER_M = 0.5
"""A slab this near to a side wall has no way behind it that it could block."""
SUNK_M = 0.05


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What lies near a door, in its frame: the span runs from the origin along x."""

    walls: Sequence[Segment]
    doorways: Sequence[Segment]

    @classmethod
    def of_each(cls, spans: Sequence[Segment], walls: Sequence[Segment]) -> Iterator["Surroundings"]:
        wall_tree, span_tree = shapely.STRtree(as_lines(walls)), shapely.STRtree(as_lines(spans))
        for index, (span, line) in enumerate(zip(spans, span_tree.geometries, strict=True)):
            axis = Axis.between(*span)
            reach = axis.length + PASSAGE_M
            near_walls = (walls[i] for i in wall_tree.query(line, "dwithin", reach))
            near_spans = (spans[i] for i in span_tree.query(line, "dwithin", reach) if i != index)
            yield cls(
                *([(axis.local(a), axis.local(b)) for a, b in near] for near in (near_walls, near_spans))
            )

    def has_pocket(self, door: Door, stretch: Interval) -> bool:
        """Whether wall runs along all of a stretch of the door's line."""
        bare = subtract(stretch, _shadows(self.walls))
        return (
            door.width <= 2 * POCKET_REACH_M
            and sum(map(length, bare)) <= SLACK_M
            and all(length(overlap(stretch, span) or (0, 0)) <= SLACK_M for span in _shadows(self.doorways))
        )

    def has_room_to_swing(self, door: Door) -> bool:
        side, reach = door.swing_direction, door.opening_width
        slab = shapely.LineString([(0, side * DOOR_MARGIN_M / 2), (0, side * reach)])
        approaches = shapely.buffer(as_lines(self.doorways), DOOR_MARGIN_M, cap_style="flat")
        if (shapely.length(shapely.intersection(shapely.buffer(approaches, -SLACK_M), slab)) > 0).any():
            return False
        walls = as_lines(self.walls)
        behind = shapely.LineString([(0, side * reach / 2), (-CORNER_M, side * reach / 2)])
        ahead = shapely.LineString([(0, side * DOOR_MARGIN_M), (0, side * (reach + PASSAGE_M - SLACK_M))])
        is_cornered = shapely.dwithin(walls, behind, SLACK_M).any()
        return bool(is_cornered or not shapely.dwithin(walls, ahead, SLACK_M / 2).any())


def choose_joint(door: Door, around: Surroundings) -> Joint:
    """A slab that has nowhere else to go sinks into the floor."""
    sinking = Joint("slide", (0.0, 0.0, -1.0), max(door.span[0].z, 0.0) + door.height + SUNK_M)
    return next(_WAYS[door.kind](door, around), sinking)


def _sliding(door: Door, around: Surroundings) -> Iterator[Joint]:
    width = door.opening_width
    for direction, pocket in ((1.0, (width, 2 * width)), (-1.0, (-width, 0.0))):
        if around.has_pocket(door, pocket):
            yield Joint("slide", (direction, 0.0, 0.0), width)


def _hinged(door: Door, around: Surroundings) -> Iterator[Joint]:
    axis = (0.0, 0.0, float(door.swing_direction))
    if around.has_room_to_swing(door):
        # Turning about its far face, the open slab takes nothing from the doorway's width.
        yield Joint("hinge", axis, math.pi / 2, (0.0, -door.swing_direction * door.width / 2, 0.0))
    if around.has_pocket(door, (-door.opening_width, 0.0)):
        yield Joint("hinge", axis, math.pi)


def _shadows(segments: Sequence[Segment]) -> list[Interval]:
    line = Axis(0.0, 0.0, 1.0, 0.0, 0.0)
    return [stretch for ends in segments if (stretch := line.shadow(*ends, POCKET_REACH_M + 1e-6))]


_WAYS: Mapping[str, Callable[[Door, Surroundings], Iterator[Joint]]] = {
    "sliding": _sliding,
    "hinged": _hinged,
    "sliding_top": lambda door, _: iter([Joint("slide", (0.0, 0.0, 1.0), door.height)]),
    "teleport": lambda door, _: iter([]),
}
