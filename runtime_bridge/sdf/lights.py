"""Lights. Gazebo's have no units, so brightness is a share of what counts as full."""

import math
from xml.etree.ElementTree import Element

from runtime_bridge.scene.colours import DUSK, SKY_COLOUR, brightness
from runtime_bridge.scene.elements import Light, Scene
from runtime_bridge.sdf.markup import placed
from world_io.assets.sdf_markup import Value, add

LAMP_SHARE = 0.5
"""Lamps without shadows shine through walls, so that at full strength they add up to a glare."""
_FADING: Value = {"range": 8, "constant": 1, "linear": 0.1, "quadratic": 0.15}


def is_placed(light: Light) -> bool:
    """Not a dome, which is everywhere, nor one that rides a robot's frame."""
    return light.kind != "dome" and not light.rides_a_robot


def add_light(link: Element, light: Light) -> None:
    for index, fixture in enumerate(light.fixtures):
        kind = {"sun": "directional", "spot": "spot"}.get(fixture.kind, "point")
        cone = math.radians(fixture.cone_deg or 0.0)
        add(
            link,
            "light",
            {"name": f"fixture_{index}", "type": kind},
            pose=placed(fixture.pose),
            direction=(0, 0, -1),
            diffuse=(*light.colour, 1),
            intensity=min(1.0, brightness(fixture)) * (1.0 if fixture.kind == "sun" else LAMP_SHARE),
            attenuation=None if fixture.kind == "sun" else _FADING,
            spot={"inner_angle": 0.8 * cone, "outer_angle": cone, "falloff": 1} if cone else None,
            cast_shadows=fixture.cast_shadows,
            visualize=False,
        )


def add_daylight(world: Element, scene: Scene) -> None:
    """The ambient light, and a sun for a world that declares no light."""
    fixtures = (f for storey in scene.storeys for light in storey.lights for f in light.fixtures)
    dome = sum(brightness(fixture) for fixture in fixtures if fixture.kind == "dome")
    ambient = DUSK + 0.4 * (1.0 if scene.default_lighting else min(dome, 1.0))
    add(world, "scene", ambient=(ambient, ambient, ambient, 1), background=(*SKY_COLOUR, 1), grid=False)
    if scene.default_lighting:
        sun = {"name": "worldgraph:sun", "type": "directional"}
        add(world, "light", sun, direction=(0.25, 0.35, -1), diffuse=(0.8, 0.8, 0.8, 1), cast_shadows=True)
