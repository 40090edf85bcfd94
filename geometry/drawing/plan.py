"""A labelled floor plan of a whole world, with one panel for each level."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from geometry.bodies import Assets
from geometry.drawing import fonts, theme
from geometry.drawing.legend import Legend, type_signs, used_signs
from geometry.drawing.marks import Mark, draw_marks
from geometry.drawing.panels import PADDING_PX, Panel, arrange
from geometry.drawing.png import as_png
from geometry.drawing.shapes import Line, Pen, Picture, Shape, Text
from geometry.drawing.storey import draw_storey
from geometry.drawing.svg import as_svg
from geometry.drawing.trail import Trail, draw_trail, list_stretches
from geometry.layout.level import Layout

MARGIN_PX = 16
TITLE_PX = 52
LEAST_WIDTH_PX = 720
MOST_PINS = 300

_BACK_ENDS = {"png": as_png, "svg": as_svg}


def draw_plan(
    layout: Layout,
    assets: Assets,
    *,
    format: Literal["png", "svg"],
    title: str = "",
    room_types: Mapping[str, str] = {},
    marks: Sequence[Mark] = (),
    trail: Trail | None = None,
    labels: Mapping[str, str] = {},
) -> bytes:
    """`room_types` and the `labels` of named places are by name. `marks` are numbered from 1, in order."""
    return _BACK_ENDS[format](compose(layout, assets, title, room_types, marks, trail, labels))


def compose(
    layout: Layout,
    assets: Assets,
    title: str,
    room_types: Mapping[str, str],
    marks: Sequence[Mark],
    trail: Trail | None = None,
    labels: Mapping[str, str] = {},
) -> Picture:
    top = MARGIN_PX + (TITLE_PX if title else 0)
    panels = arrange(layout.levels, assets, (MARGIN_PX, top), LEAST_WIDTH_PX)
    width = math.ceil(max((panel.frame[2] for panel in panels), default=LEAST_WIDTH_PX)) + MARGIN_PX
    left, right = MARGIN_PX + PADDING_PX, width - MARGIN_PX - PADDING_PX
    colours = zone_colours(layout, room_types)
    numbered = list(enumerate(marks, start=1))

    shapes: list[Shape] = []
    if title:
        shapes.append(_heading(title, left, top - 10, right - left, 24.0))
    for panel in panels:
        if len(panels) > 1:
            x, y, end, _ = panel.frame
            shapes.append(
                _heading(f"Level {panel.level.id}", x + PADDING_PX, y + 6, end - x - PADDING_PX, 16.0)
            )
        pins = [*draw_marks(numbered[:MOST_PINS], panel), *(draw_trail(trail, panel) if trail else ())]
        shapes += draw_storey(panel, assets, colours, pins, labels)

    rule = max((panel.frame[3] for panel in panels), default=top)
    shapes.append(Line([(left, rule), (right, rule)], Pen(theme.FAINT)))
    legend = Legend(left, rule + 10, right)
    if panels:
        legend.add_scale_bar(panels[0].scale)
    stated = {room_types[name]: colour for name, colour in colours.items() if room_types.get(name)}
    legend.add_signs(type_signs(dict(sorted(stated.items()))))
    legend.add_signs(list(used_signs(panels, assets)))
    for note in _omissions(panels):
        legend.add_note(note)
    legend.add_marks(numbered)
    if trail:
        list_stretches(trail, legend)
    return Picture(width, math.ceil(legend.bottom) + PADDING_PX, theme.PAPER, shapes + legend.shapes, title)


def zone_colours(layout: Layout, room_types: Mapping[str, str]) -> dict[str, str]:
    """By zone name. Zones of one type have one colour."""
    zones = [zone.name for zone in layout.floor_zones]
    types = {name: room_types.get(name) or _stem(name) for name in zones}
    palette = theme.room_colours(types.values())
    return {name: palette[kind] for name, kind in types.items()}


def _stem(name: str) -> str:
    """Stands in for a missing type: `office_1` and `office_2b` are alike."""
    return "_".join(re.findall(r"[^\W\d_]{2,}", name.lower()))


def _heading(text: str, x: float, y: float, room: float, size: float) -> Text:
    return Text((x, y), fonts.shortened(fonts.printable(text), room, size, True), size, theme.INK, bold=True)


def _omissions(panels: Sequence[Panel]) -> Iterator[str]:
    if shapeless := [zone.name for panel in panels for zone in panel.level.zones if zone.shape.is_empty]:
        yield f"Zones without an area, not drawn: {', '.join(shapeless)}"
    poses = [(panel, thing.name, thing.pose) for panel in panels for thing in panel.level.objects]
    poses += [(panel, human.name, human.pose) for panel in panels for human in panel.level.humans]
    if strays := [name for panel, name, pose in poses if not panel.extent.holds(pose.xy)]:
        yield f"Far outside the building, not drawn: {', '.join(strays)}"
