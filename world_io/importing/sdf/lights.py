"""Lights. Gazebo's have no units, so a white one counts as daylight or as a ceiling panel."""

import math

import numpy as np

from geometry.layout.lights import Light
from geometry.lighting import RIG_LUMENS
from geometry.pose import Pose
from world_io.importing.sdf.shapes import numbers
from world_io.importing.sdf.solids import axes
from world_io.importing.sdf.tree import Node, is_true, text

DAYLIGHT_LUX = 1000.0


def light_of(node: Node, pose: Pose, name: str) -> Light:
    element = node.element
    colours = [node.document.numbers(colour, 4, 3)[:3] for colour in element.findall("diffuse")]
    [intensity] = numbers(node, element, "intensity", 1)
    share = max(0.0, intensity * max(colours[0] if colours else [1.0]))
    x, y, z = (np.array(numbers(node, element, "direction", 0, 0, -1)) @ axes(pose)).tolist()
    # A fixture shines along its -z.
    aimed = pose._replace(roll=0.0, pitch=-math.atan2(math.hypot(x, y), -z), yaw=math.atan2(y, x))
    light = Light(
        name=name,
        fixture="bulb",
        pose=Pose(*pose.position),
        lumens=round(share * RIG_LUMENS),
        cast_shadows=is_true(text(element, "cast_shadows")),
        lit=None if is_true(text(element, "light_on") or "true") else False,
    )
    if element.get("type") == "directional":
        at_origin = aimed._replace(x=0.0, y=0.0, z=0.0)
        return light.replace(fixture="sun", pose=at_origin, lumens=None, lux=round(share * DAYLIGHT_LUX))
    if element.get("type") == "spot":
        cone = math.degrees(numbers(node, element, "spot/outer_angle", 0)[0])
        return light.replace(
            fixture="spot", pose=aimed, cone_deg=min(round(cone, 1), 180) if cone > 0.1 else None
        )
    return light


def plain_sun(name: str) -> Light:
    """For the `sun` that ships with Gazebo."""
    return Light(name=name, fixture="sun", lux=0.8 * DAYLIGHT_LUX, cast_shadows=True)
