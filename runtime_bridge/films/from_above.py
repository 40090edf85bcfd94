"""Frames on the floor plan, which need no OpenGL."""

import io
import math
from collections import defaultdict
from dataclasses import replace
from itertools import filterfalse

from PIL import Image, ImageDraw

from geometry.drawing import theme
from geometry.drawing.panels import PADDING_PX, arrange
from geometry.drawing.png import as_png
from geometry.drawing.shapes import Picture, Shape, Text
from geometry.drawing.storey import draw_storey
from geometry.drawing.symbols import is_door_sign
from geometry.pose import XY
from runtime_bridge.episode.episode import Episode
from runtime_bridge.robots.terrain import Terrain

LONGEST_PX = 1280
LEAST_WIDTH_PX = 640
ZOOM = 2
"""Pillow does not smooth edges, so frames are drawn large and scaled down."""
ROBOTS = ("#e8a100", "#1a99d9", "#33b359", "#e65940")


class FromAbove:
    """All levels side by side."""

    def __init__(self, episode: Episode) -> None:
        self._episode = episode
        stage = episode.stage
        self._panels = arrange(stage.furnished.layout.levels, stage.furnished.assets, (0, 0), LEAST_WIDTH_PX)
        self._page = [math.ceil(max(panel.frame[side] for panel in self._panels)) for side in (2, 3)]
        self._zoom = ZOOM * min(1.0, LONGEST_PX / max(self._page))
        self._drawn_for: list[Terrain] = []
        self._trails: dict[str, list[tuple[int, list[XY]]]] = defaultdict(list)

    def frame(self) -> Image.Image:
        episode = self._episode
        if self._drawn_for != episode.scenery.terrains:
            self._drawn_for, self._plan = list(episode.scenery.terrains), self._floor_plan()
        image = self._plan.copy()
        draw = ImageDraw.Draw(image)
        self._draw_doors(draw)
        for level in range(len(self._panels)):
            for body in episode.scenery.moving(level):
                corners = [self._pixel(level, (x, y)) for x, y in body.footprint.exterior.coords]
                draw.polygon(corners, theme.mix(theme.ESTIMATE, theme.PAPER, 0.4), theme.INK, ZOOM)
        self._draw_tasks(draw)
        self._draw_agents(draw)
        return image.reduce(ZOOM)

    def _floor_plan(self) -> Image.Image:
        scenery, zones = (
            self._episode.scenery,
            [z.name for panel in self._panels for z in panel.level.floor_zones],
        )
        shapes: list[Shape] = []
        for index, panel in enumerate(self._panels):
            still = (
                t
                for own, t in scenery.objects.values()
                if own == index and t.name not in self._episode.mechanisms.movers
            )
            level = panel.level.replace(objects=tuple(still), humans=())
            drawn = draw_storey(
                replace(panel, level=level), scenery.assets, dict.fromkeys(zones, theme.PASSAGE), ()
            )
            shapes += filterfalse(is_door_sign, drawn)
            if len(self._panels) > 1:
                shapes.append(
                    Text(
                        (panel.frame[0] + PADDING_PX, panel.frame[1] + 6),
                        f"Level {level.id}",
                        16,
                        theme.INK,
                        True,
                    )
                )
        png = as_png(Picture(self._page[0], self._page[1], theme.PAPER, shapes))
        width, height = (2 * ZOOM * round(side * self._zoom / (2 * ZOOM)) for side in self._page)
        return Image.open(io.BytesIO(png)).resize((width, height), Image.Resampling.LANCZOS)

    def _draw_doors(self, draw: ImageDraw.ImageDraw) -> None:
        mechanisms = self._episode.mechanisms
        for name, slab in mechanisms.slabs.items():
            if ends := slab.segment:
                colour = theme.LOCKED if mechanisms.fields[name].get("locked") else theme.DOOR
                draw.line(
                    [self._pixel(slab.level, end) for end in ends], colour, round(self._length(0.12, 2))
                )

    def _draw_tasks(self, draw: ImageDraw.ImageDraw) -> None:
        for index, (name, runner) in enumerate(self._episode.runners.items()):
            colour, (level, pose), trails = ROBOTS[index % len(ROBOTS)], runner.place, self._trails[name]
            if not trails or trails[-1][0] != runner.journeys.jumps:
                trails.append((runner.journeys.jumps, []))
            trails[-1][1].append(self._pixel(level, pose.xy))
            for _, points in trails:
                draw.line(points, colour, 2 * ZOOM)
            if goal := runner.journeys.goal:
                draw.circle(self._pixel(level, goal.xy), self._length(0.2, 4), None, colour, 2 * ZOOM)

    def _draw_agents(self, draw: ImageDraw.ImageDraw) -> None:
        agents, runners = self._episode.agents, self._episode.runners
        for row, name in enumerate(agents.names):
            colour = ROBOTS[row % len(ROBOTS)] if name in runners else theme.PERSON
            (x, y), radius = (
                self._pixel(agents.level[row], tuple(agents.xy[row])),
                self._length(agents.radius[row], 3),
            )
            is_hit = name in runners and runners[name].reading.touching
            draw.circle((x, y), radius, theme.LOCKED if is_hit else colour, theme.INK, ZOOM)
            nose = (x + radius * math.cos(agents.yaw[row]), y - radius * math.sin(agents.yaw[row]))
            draw.line([(x, y), nose], theme.PAPER, 2 * ZOOM)

    def _pixel(self, level: int, point: XY) -> XY:
        x, y = self._panels[level].pixel(point)
        return (x * self._zoom, y * self._zoom)

    def _length(self, metres: float, least_px: float) -> float:
        return max(metres * self._panels[0].scale * self._zoom, least_px * ZOOM)
