"""The signs for walls, doors, cabins and people, in pixels. The plan and its legend use the same ones."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from geometry.drawing import theme
from geometry.drawing.shapes import Area, Disc, Line, Pen, Shape
from geometry.intervals import Axis
from geometry.pose import XY

ESTIMATE_PEN = Pen(theme.ESTIMATE, 1.0, (3.0, 2.5))


class Gap(NamedTuple):
    """A doorway in a wall."""

    axis: Axis
    thickness: float
    colour: str = theme.DOOR
    swing: int = 1
    """1 is to the left of the span, as seen on the page."""

    def bar(self, start: float, end: float, near: float, far: float) -> list[XY]:
        """A rectangle: along the gap in shares of its length, across it in shares of the wall."""
        corners = ((start, near), (end, near), (end, far), (start, far))
        return [self.axis.point(a * self.axis.length, b * self.thickness) for a, b in corners]


def wall(axis: Axis, thickness: float) -> Area:
    half = thickness / 2
    corners = ((-half, -half), (axis.length + half, -half), (axis.length + half, half), (-half, half))
    return Area([[axis.point(*corner) for corner in corners]], theme.INK)


def hinged(gap: Gap) -> list[Shape]:
    axis, angles = gap.axis, [step * math.pi / 32 for step in range(17)]
    arc = [axis.point(axis.length * math.cos(a), -gap.swing * axis.length * math.sin(a)) for a in angles]
    return [
        Line(arc, Pen(gap.colour, 0.9)),
        Line([axis.point(0), arc[-1]], Pen(gap.colour, max(1.2, gap.thickness / 2))),
    ]


def sliding(gap: Gap) -> list[Shape]:
    leaves = (gap.bar(0, 0.58, -0.5, 0), gap.bar(0.42, 1, 0, 0.5))
    return [Area([leaf], theme.mix(gap.colour, theme.PAPER, 0.7), Pen(gap.colour, 0.9)) for leaf in leaves]


def lifting(gap: Gap) -> list[Shape]:
    return [Area([gap.bar(0, 1, -0.45, 0.45)], theme.PAPER, Pen(gap.colour, 1.1, (5.0, 2.5)))]


def vanishing(gap: Gap) -> list[Shape]:
    radius = max(0.8, gap.thickness / 4)
    count = max(2, round(gap.axis.length / (4 * radius)))
    return [
        Disc(gap.axis.point((i + 0.5) * gap.axis.length / count), radius, gap.colour) for i in range(count)
    ]


class DoorSign(NamedTuple):
    caption: str
    draw: Callable[[Gap], list[Shape]]


DOORS: Mapping[str, DoorSign] = {
    "hinged": DoorSign("Hinged door", hinged),
    "sliding": DoorSign("Sliding door", sliding),
    "sliding_top": DoorSign("Lifting door", lifting),
    "teleport": DoorSign("Vanishing door", vanishing),
}


def is_door_sign(shape: Shape) -> bool:
    """These would stand still in a picture of a run, which shows the slabs themselves."""
    pen = getattr(shape, "pen", None)
    return (pen.colour if pen else getattr(shape, "fill", None)) in (theme.DOOR, theme.LOCKED)


def up_and_down(centre: XY, size: float) -> list[Shape]:
    """The two arrows on an elevator."""
    x, y = centre
    return [
        Area(
            [[(x - size, y + way * size / 4), (x + size, y + way * size / 4), (x, y + way * size * 1.4)]],
            theme.MUTED,
        )
        for way in (-1, 1)
    ]


def unknown_object(centre: XY, radius: float, name: str = "") -> Area:
    x, y = centre
    diamond = [(x - radius, y), (x, y - radius), (x + radius, y), (x, y + radius)]
    return Area([diamond], theme.PAPER, Pen(theme.MUTED, 1.2), name)


def named_place(centre: XY, name: str = "") -> Disc:
    return Disc(centre, 4.0, theme.PLACE, Pen(theme.PAPER, 1.2), name)


def person(centre: XY, yaw: float, radius: float, name: str = "") -> list[Shape]:
    """Shoulders and a head, which is set a little forward."""
    ahead = Axis.facing(centre, -yaw)
    angles = [step * math.tau / 20 for step in range(20)]
    shoulders = [ahead.point(0.55 * radius * math.cos(a), radius * math.sin(a)) for a in angles]
    rim = Pen(theme.PAPER, 1.0)
    return [
        Area([shoulders], theme.PERSON, rim, name),
        Disc(ahead.point(0.25 * radius), 0.48 * radius, theme.mix(theme.PERSON, theme.INK, 0.6), rim, name),
    ]
