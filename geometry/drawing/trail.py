"""A route drawn over a plan, with its steps numbered and spelled out below."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from geometry.drawing import theme
from geometry.drawing.legend import Legend
from geometry.drawing.marks import RADIUS_PX, Mark, draw_marks
from geometry.drawing.panels import Panel
from geometry.drawing.shapes import Area, Disc, Line, Pen, Shape
from geometry.intervals import Axis
from geometry.pose import XY

COLOUR = theme.SEVERITIES["note"]
LINE_PX = 3.5
ARROW_EVERY_PX = 90.0


class Stretch(NamedTuple):
    text: str
    points: Sequence[tuple[float, float, str]]
    """x, y and the level."""


class Trail(NamedTuple):
    stretches: Sequence[Stretch]
    heading: float
    """At the start."""


def draw_trail(trail: Trail, panel: Panel) -> list[Shape]:
    level, (first, last) = panel.level.id, (trail.stretches[0].points[0], trail.stretches[-1].points[-1])
    shapes: list[Shape] = []
    for stretch in trail.stretches:
        for (*start, here), (*end, there) in pairwise(stretch.points):
            if here == there == level:
                shapes += _segment(panel, (start[0], start[1]), (end[0], end[1]))
    if last[2] == level:
        at = panel.pixel(last[:2])
        shapes += [Disc(at, 8.0, theme.PAPER, Pen(COLOUR, 2.5)), Disc(at, 3.5, COLOUR)]
    if first[2] == level:
        facing = Axis.facing(panel.pixel(first[:2]), -trail.heading)
        shapes.append(_arrow(facing, RADIUS_PX + 12, 14.0, theme.INK))
    return shapes + draw_marks(list(_marks(trail)), panel)


def list_stretches(trail: Trail, legend: Legend) -> None:
    for number, mark in _marks(trail):
        legend.add_numbered(number, mark, mark.text)


def _marks(trail: Trail) -> Iterator[tuple[int, Mark]]:
    for number, (text, [(x, y, level), *_]) in enumerate(trail.stretches, start=1):
        yield number, Mark(level, (x, y), text, "note")


def _segment(panel: Panel, start: XY, end: XY) -> Iterator[Shape]:
    ends = [panel.pixel(start), panel.pixel(end)]
    if all(any(cabin.position.xy == at for cabin in panel.level.elevators) for at in (start, end)):
        yield Line(ends, Pen(COLOUR, LINE_PX / 2, (4.0, 5.0)))
    elif ends[0] != ends[1]:
        axis = Axis.between(*ends)
        yield from (Line(ends, Pen(COLOUR, LINE_PX)), Disc(ends[1], LINE_PX / 2, COLOUR))
        count = round(axis.length / ARROW_EVERY_PX)
        yield from (_arrow(axis, axis.length * (n + 0.5) / count, 11.0, COLOUR) for n in range(count))


def _arrow(axis: Axis, tip: float, size: float, colour: str) -> Shape:
    return Area(
        [[axis.point(tip), axis.point(tip - size, size / 2), axis.point(tip - size, -size / 2)]], colour
    )
