"""A world as the page shows it: a drawn sheet for each level, and the outlines of what can be clicked."""

import math
from collections.abc import Callable, Iterator

import shapely

from geometry.bodies import Assets, bodies
from geometry.drawing import theme
from geometry.drawing.panels import PADDING_PX, READABLE_PX_PER_M, Panel, arrange
from geometry.drawing.plan import zone_colours
from geometry.drawing.shapes import Picture, Shape, rings_of
from geometry.drawing.storey import SHOULDERS_M, draw_storey
from geometry.drawing.svg import as_svg
from geometry.layout.acoustics import Sound
from geometry.layout.level import Entry, Layout, Level
from geometry.layout.lights import Light
from kg_core.ids import Id
from kg_core.model import WorldModel
from kg_core.view import View
from ontology.namespaces import WG
from ontology.package import Class, Property
from worldgraph.drawing import object_labels, room_types
from worldgraph.server.library import Served
from worldgraph.server.work.worlds import opened

DOT_M = 0.15
"""The radius of what has a place and no size."""
DOOR_REACH_M = 0.18
VIEW_PX = 720
"""About what the page has for a plan. Names are sized to be read without zooming in."""


def plan(world: Served) -> dict[str, object]:
    with opened(world) as own:
        view, layout = own.view, own.model.layout
        return {
            "sheets": sheets(view, layout),
            "things": [thing for level in layout.levels for thing in _things(view, level)],
            "scenarios": sorted(own.model.scenarios),
            "words": _words(own.model),
        }


def sheets(
    view: View, layout: Layout, is_drawn: Callable[[Shape], bool] = lambda _: True
) -> list[dict[str, object]]:
    """`frame` is the west, south, east and north of each picture, in metres."""
    assets, colours, labels = view.model.assets, zone_colours(layout, room_types(view)), object_labels(view)
    drawn: list[dict[str, object]] = []
    for level in layout.levels:
        panel = _panel(level, assets)
        width, height = map(math.ceil, panel.frame[2:])
        shapes = [*filter(is_drawn, draw_storey(panel, assets, colours, (), labels))]
        (x, y), scale = panel.pixel((0.0, 0.0)), panel.scale
        drawn.append(
            {
                "level": level.id,
                "frame": [-x / scale, (y - height) / scale, (width - x) / scale, y / scale],
                "svg": as_svg(Picture(width, height, theme.PAPER, shapes)).decode(),
            }
        )
    return drawn


def outline(shape: shapely.Geometry) -> list[list[tuple[float, float]]]:
    return [[(round(x, 3), round(y, 3)) for x, y in ring] for ring in rings_of(shape)]


def _words(model: WorldModel) -> dict[str, str]:
    """What a query may say, each with its meaning."""
    words: list[Class | Property] = [
        *model.vocabulary.properties.values(),
        *model.vocabulary.classes.values(),
    ]
    return {model.show(word.term): word.comment for word in words}


def _panel(level: Level, assets: Assets) -> Panel:
    (printed,) = arrange([level], assets, (0, 0), 0)
    scale = min(printed.scale, max(VIEW_PX / max(printed.extent.size), READABLE_PX_PER_M))
    width, height = (metres * scale + 2 * PADDING_PX for metres in printed.extent.size)
    return Panel(level, printed.extent, (0, 0, width, height), scale)


def _things(view: View, level: Level) -> Iterator[dict[str, object]]:
    """What lies on top comes last, so that a click finds it."""
    for entry, shape in _shapes(view, level):
        iri = view.model.ids.of(entry)
        yield {
            "id": str(Id.of(entry)),
            "level": level.id,
            "type": view.graph.text(iri, WG.type) or view.graph.text(iri, WG.category),
            "outline": outline(shape),
        }


def _shapes(view: View, level: Level) -> Iterator[tuple[Entry, shapely.Geometry]]:
    yield from ((zone, zone.shape) for zone in sorted(level.zones, key=lambda zone: -zone.shape.area))
    yield from ((cabin, cabin.shape) for cabin in level.elevators)
    emitters: list[Light | Sound] = [*level.lights, *level.sounds]
    for emitter in emitters:
        pose = view.model.layout.pose_of(emitter)
        yield emitter, _dot(pose.xy, DOT_M) if pose else shapely.Polygon()
    sized = sorted(bodies(level.objects, view.model.assets), key=lambda body: -body.footprint.area)
    yield from ((body.thing, body.footprint) for body in sized)
    yield from ((t, _dot(t.pose.xy, DOT_M)) for t in level.objects if t.model not in view.model.assets)
    for door in level.doors:
        yield door, shapely.LineString(door.ends).buffer(DOOR_REACH_M, cap_style="flat")
    yield from ((human, _dot(human.pose.xy, SHOULDERS_M)) for human in level.humans)


def _dot(centre: tuple[float, float], radius: float) -> shapely.Polygon:
    return shapely.Point(centre).buffer(radius, quad_segs=4)
