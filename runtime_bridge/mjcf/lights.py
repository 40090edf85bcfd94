"""Lights. MuJoCo's renderer has eight, its headlight among them, and a building has hundreds of fixtures."""

import math
from statistics import fmean
from typing import NamedTuple
from xml.etree.ElementTree import Element

from geometry.assets.asset import Vector
from geometry.layout.lights import AMBIENT_FIXTURES
from geometry.pose import XY
from runtime_bridge.mjcf.markup import add, name_of
from runtime_bridge.scene.colours import DUSK, brightness
from runtime_bridge.scene.elements import Light, Scene, Storey

MOST_LIGHTS = 7


class _Source(NamedTuple):
    light: Light
    origin: XY
    strength: float
    """1 is full brightness."""


def add_lights(world: Element, visual: Element, scene: Scene) -> None:
    """Each switch gets one light, the brightest first. Those beyond the limit add to a light from above."""
    sources = [
        _Source(light, storey.origin, sum(map(brightness, light.fixtures)))
        for storey in scene.storeys
        for light in storey.lights
        if not light.rides_a_robot
    ]
    dome = sum(source.strength for source in sources if source.light.kind == "dome")
    ambient = DUSK + 0.25 * (1.0 if scene.default_lighting else min(dome, 1.0))
    add(visual, "headlight", ambient=[ambient] * 3, diffuse=[0.25] * 3, specular=[0] * 3)

    beams = [source for source in sources if source.light.kind != "dome"]
    beams.sort(key=lambda source: (source.light.kind != "sun", -source.strength))
    needs_fill = scene.default_lighting or len(beams) > MOST_LIGHTS
    count = MOST_LIGHTS - needs_fill
    fill = 1.0 if scene.default_lighting else min(1.0, sum(source.strength for source in beams[count:]))
    if needs_fill:
        glow = [0.4 * fill] * 3
        add(
            world,
            "light",
            name="worldgraph/fill",
            type="directional",
            dir=(0.25, 0.35, -1),
            diffuse=glow,
            castshadow="false",
        )
    for source in beams[:count]:
        _add_beam(world, source, 0.4 - 0.25 * fill)


def add_fixtures(level: Element, storey: Storey) -> None:
    """A site for each fixture: it shows where the light is, and no ray hits it."""
    for light in storey.lights:
        for index, fixture in enumerate(light.fixtures):
            if fixture.kind not in AMBIENT_FIXTURES and fixture.frame is None:
                colour = _scaled(light.colour, 0.3 + 0.7 * fixture.output)
                name = f"{_name(light)}/{index}"
                add(level, "site", name=name, class_="fixture", pos=fixture.pose.position, rgba=(*colour, 1))


def _add_beam(world: Element, source: _Source, full: float) -> None:
    light, first = source.light, source.light.fixtures[0]
    x, y, z = (fmean(values) for values in zip(*(f.pose.position for f in light.fixtures), strict=True))
    spread = max(math.dist((x, y), fixture.pose.xy) for fixture in light.fixtures)
    add(
        world,
        "light",
        name=_name(light),
        type="directional" if first.kind == "sun" else "spot",
        # Raised by its spread, one cone covers the floor that the whole rig does.
        pos=(x + source.origin[0], y + source.origin[1], z + spread),
        dir=first.pose._replace(x=0.0, y=0.0, z=0.0).apply((0.0, 0.0, -1.0)),
        diffuse=_scaled(light.colour, full * min(1.0, math.sqrt(source.strength))),
        cutoff=first.cone_deg / 2 if first.cone_deg else 60 if spread else 85,
        exponent=4,
        castshadow="true" if first.cast_shadows else "false",
    )


def _name(light: Light) -> str:
    return name_of(light.id) if light.id.kind == "light" else name_of(light.id, "light", light.name)


def _scaled(colour: Vector, share: float) -> list[float]:
    return [channel * share for channel in colour]
