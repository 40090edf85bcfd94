"""One level of a building, in metres."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import shapely

from geometry.pose import XY
from geometry.segments import Segment
from world_io.importing.rmf.document import Edge, Level, Outline
from world_io.importing.rmf.frames import Frame
from world_io.importing.rooms.faces import polygons
from world_io.importing.rooms.lines import TOUCH_M
from world_io.importing.survey import Storey


@dataclass(frozen=True)
class Sheet:
    name: str
    level: Level
    frame: Frame
    storey: Storey

    @cached_property
    def points(self) -> list[XY]:
        return [self.frame.point(vertex.xy) for vertex in self.level.vertices]

    @cached_property
    def lanes(self) -> list[Segment]:
        """Of robots and of people."""
        return self.segments((*self.level.lanes, *self.level.human_lanes))

    @cached_property
    def stops(self) -> list[XY]:
        """The named places, and those at which a robot starts."""
        vertices = zip(self.level.vertices, self.points, strict=True)
        return [at for vertex, at in vertices if vertex.called or vertex.spawn_robot_name]

    @cached_property
    def walls(self) -> list[Segment]:
        return self.segments(self.level.walls)

    def segments(self, edges: Iterable[Edge]) -> list[Segment]:
        """Without those that have no length."""
        ends = ((self.points[edge.start], self.points[edge.end]) for edge in edges)
        return [segment for segment in ends if math.dist(*segment) > TOUCH_M]

    def areas(self, outlines: Sequence[Outline]) -> list[shapely.Polygon]:
        """An outline that crosses itself gives each of its loops."""
        rings = ([self.points[index] for index in own.vertices] for own in outlines if len(own.vertices) > 2)
        mended = (shapely.make_valid(shapely.Polygon(ring), method="structure") for ring in rings)
        return [part for shape in mended for part in polygons(shape)]
