"""Findings pinned on a plan."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from geometry.drawing import fonts, theme
from geometry.drawing.panels import Panel
from geometry.drawing.shapes import Disc, Line, Pen, Shape, Text
from geometry.pose import XY

RADIUS_PX = 10.0
TRIES = 60
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


class Mark(NamedTuple):
    level: str
    xy: XY
    """In metres."""
    text: str
    severity: Literal["error", "warning", "note"]


def badge(centre: XY, number: int, mark: Mark) -> list[Shape]:
    size = 12.0 if number < 100 else 8.0
    baseline = (centre[0], centre[1] + size * fonts.CAP_HEIGHT / 2)
    return [
        Disc(centre, RADIUS_PX, theme.SEVERITIES[mark.severity], Pen(theme.PAPER, 1.5), mark.text),
        Text(baseline, str(number), size, theme.PAPER, bold=True, centred=True),
    ]


def draw_marks(numbered: Sequence[tuple[int, Mark]], panel: Panel) -> list[Shape]:
    """Badges that would cover each other step aside, and point to their place."""
    leaders: list[Shape] = []
    badges: list[Shape] = []
    taken: list[XY] = []
    for number, mark in numbered:
        if mark.level != panel.level.id or not all(map(math.isfinite, mark.xy)):
            continue
        place = _within(panel, panel.pixel(mark.xy))
        spots = (_within(panel, spot) for spot in _spiral(place))
        centre = next((s for s in spots if all(math.dist(s, t) > 2.1 * RADIUS_PX for t in taken)), place)
        if centre != place:
            colour = theme.SEVERITIES[mark.severity]
            leaders += [Line([place, centre], Pen(colour, 1.5)), Disc(place, 2.5, colour)]
        badges += badge(centre, number, mark)
        taken.append(centre)
    return leaders + badges


def _spiral(centre: XY) -> Iterator[XY]:
    for step in range(TRIES):
        radius, angle = 1.3 * RADIUS_PX * math.sqrt(step), step * _GOLDEN_ANGLE
        yield (centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle))


def _within(panel: Panel, point: XY) -> XY:
    (left, top, right, bottom), inset = panel.frame, RADIUS_PX
    return (min(max(point[0], left + inset), right - inset), min(max(point[1], top + inset), bottom - inset))
