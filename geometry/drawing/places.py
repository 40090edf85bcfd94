"""Named places: a dot, with its name beside it."""

from collections.abc import Mapping, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.bodies import Assets, is_place
from geometry.drawing import fonts, symbols, theme
from geometry.drawing.panels import Panel
from geometry.drawing.shapes import Shape, Text
from geometry.pose import XY

SIZE_PX = 10.0
LONGEST_PX = 150.0
GAP_PX = 7.0


def draw_places(
    panel: Panel, assets: Assets, labels: Mapping[str, str], clutter: Sequence[BaseGeometry]
) -> tuple[list[Shape], list[BaseGeometry]]:
    """The shapes, and the paper that they cover. A name goes on the side where it hides least."""
    places = [own for own in panel.level.objects if is_place(own, assets) and panel.extent.holds(own.pose.xy)]
    dots = [symbols.named_place(panel.pixel(place.pose.xy), place.name) for place in places]
    taken: list[BaseGeometry] = [shapely.Point(dot.centre).buffer(dot.radius, quad_segs=2) for dot in dots]
    things, page = shapely.STRtree(clutter), shapely.box(*panel.frame)
    shapes: list[Shape] = [*dots]

    def harm(box: shapely.Polygon) -> tuple[float, float]:
        unreadable = box.difference(page).area + sum(box.intersection(other).area for other in taken)
        hidden = shapely.area(shapely.intersection(box, things.geometries[things.query(box)])).sum()
        return round(unreadable), round(hidden)

    for place, dot in zip(places, dots, strict=True):
        called = labels.get(place.name, place.name).replace("_", " ")
        text = fonts.shortened(fonts.printable(called), LONGEST_PX, SIZE_PX)
        taken.append(box := min(_beside(dot.centre, fonts.width(text, SIZE_PX)), key=harm))
        at = (box.centroid.x, box.centroid.y + SIZE_PX * fonts.CAP_HEIGHT / 2)
        shapes.append(Text(at, text, SIZE_PX, theme.PLACE, centred=True, halo=theme.PAPER))
    return shapes, taken


def _beside(centre: XY, width: float) -> list[shapely.Polygon]:
    """Boxes for a line of text: below, above, right and left of a point."""
    half_x, half_y = width / 2, SIZE_PX / 2
    middles = (
        (centre[0] + right * (GAP_PX + half_x), centre[1] + down * (GAP_PX + half_y))
        for right, down in ((0, 1), (0, -1), (1, 0), (-1, 0))
    )
    return [shapely.box(x - half_x, y - half_y, x + half_x, y + half_y) for x, y in middles]
