"""The whole of `world.xml`."""

import math
from xml.etree.ElementTree import Element, indent, tostring

from runtime_bridge.mjcf.doors import add_door
from runtime_bridge.mjcf.geoms import FLOOR_THICKNESS_M, Geoms
from runtime_bridge.mjcf.lights import add_fixtures, add_lights
from runtime_bridge.mjcf.markup import Value, add, escaped, name_of, placed
from runtime_bridge.mjcf.things import Things
from runtime_bridge.scene.colours import GROUND_COLOUR, SKY_COLOUR
from runtime_bridge.scene.elements import APRON_M, Scene, Storey

MAIN_FILE = "world.xml"
FORMAT = "worldgraph-mjcf/1"
GROUND = "worldgraph/ground"
FIELD_OF_VIEW_DEG = 45.0

_CLASSES: dict[str, tuple[str, dict[str, Value]]] = {
    "floor": ("geom", {"type": "mesh", "contype": 0, "conaffinity": 0}),
    # Slabs meet what has MuJoCo's default contype, and pass through each other.
    "door": ("geom", {"contype": 2, "conaffinity": 1}),
    "human": ("geom", {"contype": 2, "conaffinity": 1}),
    "estimated": ("geom", {"group": 1}),
    "origin": ("site", {"group": 4, "size": 0.03}),
    "unknown_size": ("site", {"group": 1, "size": 0.08, "rgba": (1, 0.55, 0.1, 0.8)}),
    "fixture": ("site", {"group": 2, "size": 0.06}),
}


def mjcf_files(scene: Scene) -> dict[str, bytes]:
    """One file that needs no other. The same scene gives the same bytes."""
    return {MAIN_FILE: Document(scene).as_bytes()}


class Document:
    def __init__(self, scene: Scene) -> None:
        self.root = root = Element("mujoco", model=escaped(scene.name))
        add(root, "compiler", angle="radian")
        add(root, "option", integrator="implicitfast")
        sections = ("visual", "default", "asset", "worldbody", "contact", "actuator", "custom")
        self.sections = {tag: add(root, tag) for tag in sections}
        self.world, self.geoms = self.sections["worldbody"], Geoms(self.sections["asset"])
        for name, (tag, keys) in _CLASSES.items():
            add(add(self.sections["default"], "default", class_=name), tag, **keys)
        add(self.sections["custom"], "text", name="worldgraph/format", data=FORMAT)
        add(self.sections["custom"], "text", name="worldgraph/world", data=scene.iri)
        self._add_stage(scene)
        add_lights(self.world, self.sections["visual"], scene)
        for storey in scene.storeys:
            self._add_storey(storey)

    def as_bytes(self) -> bytes:
        indent(self.root)
        return (tostring(self.root, encoding="unicode") + "\n").encode()

    def _add_stage(self, scene: Scene) -> None:
        """The ground, the sky, and a camera that takes in the whole world."""
        (x, y), half = scene.centre, [side / 2 for side in scene.ground_size]
        add(self.root, "statistic", center=(x, y, 1), extent=1.7 * max(half), meansize=0.2)
        add(self.sections["visual"], "global", azimuth=90, elevation=-55, offwidth=1920, offheight=1080)
        sky: dict[str, Value] = {"rgb1": SKY_COLOUR, "rgb2": (1, 1, 1), "width": 32, "height": 32}
        add(self.sections["asset"], "texture", type="skybox", builtin="gradient", **sky)
        ground = add(self.world, "body", name=GROUND, pos=(x, y, 0))
        add(ground, "geom", name=GROUND, type="plane", size=(0, 0, 1), group=3)
        # What is seen of the ground lies lower, or it would flicker through the floors.
        seen: dict[str, Value] = {"pos": (0, 0, -0.8 * FLOOR_THICKNESS_M), "rgba": (*GROUND_COLOUR, 1)}
        add(ground, "geom", name=f"{GROUND}/seen", class_="floor", type="plane", size=(*half, 1), **seen)
        height = max(half) / math.tan(math.radians(FIELD_OF_VIEW_DEG / 2)) + APRON_M
        add(self.world, "camera", name="worldgraph/top", pos=(x, y, height), fovy=FIELD_OF_VIEW_DEG)

    def _add_storey(self, storey: Storey) -> None:
        """All that stands still is in one body, which steps several times faster than a body for each."""
        name = name_of(storey.id)
        level = add(self.world, "body", name=name, pos=(*storey.origin, 0))
        for floor in storey.floors:
            self.geoms.floor(level, floor)
        for index, wall in enumerate(storey.walls):
            self.geoms.solid(level, name_of(storey.id, "wall", index), wall)
        things = Things(self.world, level, self.sections["contact"], self.geoms, storey)
        for thing in (*storey.cabins, *storey.objects):
            things.add(thing)
        add_fixtures(level, storey)
        for door in storey.doors:
            add_door(level, self.sections["actuator"], self.geoms, door)
            for other in (name, GROUND):
                add(self.sections["contact"], "exclude", body1=other, body2=name_of(door.id))
        for human in storey.humans:
            pose = storey.in_scene(human.pose)
            body = add(self.world, "body", name=name_of(human.id), mocap="true", **placed(pose))
            for index, solid in enumerate(human.solids):
                self.geoms.solid(body, name_of(human.id, index), solid, style="human")
