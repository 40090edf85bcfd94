"""One level, drawn into its panel."""

import math
from collections.abc import Iterator, Mapping, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.bodies import Assets, bodies
from geometry.drawing import symbols, theme
from geometry.drawing.furniture import draw_furniture
from geometry.drawing.labels import Label, place_labels
from geometry.drawing.panels import Panel
from geometry.drawing.places import draw_places
from geometry.drawing.shapes import Area, Disc, Line, Pen, Shape, Text, rings_of
from geometry.intervals import Axis
from geometry.segments import Segment

WALL_M = 0.12
"""Thicker than walls are built, so that they read as walls."""
SHOULDERS_M = 0.27


def draw_storey(
    panel: Panel,
    assets: Assets,
    colours: Mapping[str, str],
    pins: Sequence[Shape],
    labels: Mapping[str, str] = {},
) -> list[Shape]:
    """`colours` and `labels` are by name. `pins` go on top, and names keep clear of them."""
    level = panel.level
    contents = (
        level.floor_zones,
        level.wall_segments,
        level.doors,
        level.elevators,
        level.objects,
        level.humans,
    )
    if not any(contents):
        left, top, right, bottom = panel.frame
        middle = ((left + right) / 2, (top + bottom) / 2)
        return [Text(middle, "Nothing to draw", 13.0, theme.MUTED, centred=True), *pins]
    zones = sorted(level.floor_zones, key=lambda zone: -zone.shape.area)
    rooms = [Label(zone.name, panel.pixels(zone.shape), colours[zone.name]) for zone in zones]
    rooms = _with_cabins(rooms, panel)
    floors = [
        Area(rings_of(room), colour, Pen(theme.mix(colour, theme.INK, 0.18)), name)
        for name, room, colour in rooms
    ]
    shown = [body for body in bodies(level.objects, assets) if _is_inside(panel, body.footprint)]
    cabins, built = list(_cabin_arrows(panel)), list(_walls_and_doors(panel))
    markers = list(_markers(panel, assets))
    clutter = [
        *(panel.pixels(body.footprint) for body in shown),
        *(_covered(shape) for shape in (*cabins, *built, *markers, *pins) if not isinstance(shape, Text)),
    ]
    places, written_on = draw_places(panel, assets, labels, clutter)
    names = place_labels(rooms, [*clutter, *written_on], panel.scale)
    return [*floors, *cabins, *draw_furniture(shown, panel), *built, *markers, *places, *names, *pins]


def _is_inside(panel: Panel, shape: shapely.Polygon) -> bool:
    west, south, east, north = shape.bounds
    return panel.extent.holds((west, south)) and panel.extent.holds((east, north))


def _with_cabins(rooms: list[Label], panel: Panel) -> list[Label]:
    """Cabins come last, and so on top. A zone that is drawn over a cabin gives it its name."""
    for cabin in panel.level.elevators:
        shape = panel.pixels(cabin.shape)
        twins = (label for label in rooms if _nearly_same(label.room, shape))
        twin = next(twins, Label(cabin.name, shape, theme.CABIN))
        rooms = [*(label for label in rooms if label is not twin), twin._replace(background=theme.CABIN)]
    return rooms


def _nearly_same(a: BaseGeometry, b: BaseGeometry) -> bool:
    return a.intersects(b) and a.intersection(b).area > 0.7 * max(a.area, b.area)


def _cabin_arrows(panel: Panel) -> Iterator[Shape]:
    for cabin in panel.level.elevators:
        (x, y), (width, depth, _) = cabin.position.xy, cabin.size
        size = min(min(width, depth) * panel.scale / 11, 9.0)
        yield from symbols.up_and_down(panel.pixel((x, y + depth / 4.5)), size)


def _walls_and_doors(panel: Panel) -> Iterator[Shape]:
    level, thickness = panel.level, min(max(WALL_M * panel.scale, 1.5), 7.0)
    for door in level.doors:
        colour = theme.LOCKED if door.starts_locked else theme.DOOR
        gap = symbols.Gap(_axis(panel, door.ends), thickness, colour, door.swing_direction)
        yield from symbols.DOORS[door.kind].draw(gap)
    for cabin in level.elevators:
        yield from symbols.sliding(symbols.Gap(_axis(panel, cabin.door_ends), thickness))
        yield from (symbols.wall(_axis(panel, ends), 0.7 * thickness) for ends in cabin.wall_ends)
    yield from (symbols.wall(_axis(panel, wall.ends), thickness) for wall in level.wall_segments)


def _markers(panel: Panel, assets: Assets) -> Iterator[Shape]:
    for thing in panel.level.objects:
        if thing.model not in assets and panel.extent.holds(thing.pose.xy):
            radius = min(max(0.1 * panel.scale, 2.5), 5.0)
            yield symbols.unknown_object(panel.pixel(thing.pose.xy), radius, thing.name)
    for human in panel.level.humans:
        if panel.extent.holds(human.pose.xy):
            radius = max(SHOULDERS_M * panel.scale, 6.0)
            yield from symbols.person(panel.pixel(human.pose.xy), human.pose.yaw, radius, human.name)


def _axis(panel: Panel, ends: Segment) -> Axis:
    """The direction is taken in metres, since both ends may fall on one pixel."""
    (x, y), (end_x, end_y) = ends
    angle = math.atan2(y - end_y, end_x - x)
    return Axis.facing(panel.pixel(ends[0]), angle, math.dist(*ends) * panel.scale)


def _covered(shape: Area | Line | Disc) -> BaseGeometry:
    if isinstance(shape, Disc):
        return shapely.Point(shape.centre).buffer(shape.radius, quad_segs=2)
    return shapely.multipoints(shape.points if isinstance(shape, Line) else shape.rings[0]).convex_hull
