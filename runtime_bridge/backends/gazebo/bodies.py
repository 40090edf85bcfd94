"""The models that a run steps. Nothing is rendered, so they have no visuals."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element

import numpy as np

from geometry.pose import Pose
from kg_core.ids import Id
from runtime_bridge.backends.interface import AIR_KG_M3, PERSON, ROBOT
from runtime_bridge.robots.base import Robot
from runtime_bridge.scene import things
from runtime_bridge.scene.elements import Scene, Solid, Thing, mass_of
from runtime_bridge.sdf.document import add_physics, new_document
from runtime_bridge.sdf.markup import add_system
from runtime_bridge.sdf.models import ground_model, link_name, thing_model
from runtime_bridge.sdf.robot import SKIN, base_model, hull
from world_io.assets.sdf_markup import add, as_file, fill

STEP_S = 0.005
WORLD = "episode"
TOUCH_TOPIC, FLUSH_TOPIC = "/touch", "/flush"
"""Gazebo answers a message on the second with an empty one on the first, which queues behind all contacts."""

_TRUNK = Solid("cylinder", Pose(z=0.85), (0.44, 0.44, 1.7), (0.0, 0.0, 0.0))


@dataclass(frozen=True)
class Body:
    """One model."""

    thing: Thing
    """As the lidar sees it. Its pose is not used."""
    robot: Robot | None = None

    @classmethod
    def of_robot(cls, robot: Robot) -> "Body":
        return cls(Thing(Id(ROBOT, robot.name), Pose(), (hull(robot),)), robot)

    @classmethod
    def of_person(cls, person: Id) -> "Body":
        return cls(Thing(person, Pose(), things.PERSON))

    @property
    def moves(self) -> bool:
        """By the physics."""
        return bool(self.robot or self.thing.is_free or self.thing.links)

    @property
    def is_welded(self) -> bool:
        return bool(self.thing.links) and not self.thing.is_free

    @property
    def links(self) -> Mapping[str, tuple[Solid, ...]]:
        """The first has no name, and stands at the model's origin."""
        return {"": self.thing.solids} | {link_name(link): link.solids for link in self.thing.links}

    @property
    def sail(self) -> tuple[float, float]:
        """Its mass, and the force of a wind of 1 m/s on the box around it."""
        solids = [solid for own in self.links.values() for solid in own]
        centres, halves = np.array([s.pose.position for s in solids]), np.array([s.size for s in solids]) / 2
        depth, width, height = ((centres + halves).max(axis=0) - (centres - halves).min(axis=0)).tolist()
        return (mass_of(solids), AIR_KG_M3 / 2 * height * (depth + width) / 2)

    def model(self, pose: Pose) -> Element:
        if self.robot:
            model = base_model(self.robot, pose)
            sensor = add(next(model.iter("link")), "sensor", {"name": "touch", "type": "contact"})
            contact = add(sensor, "contact", topic=TOUCH_TOPIC)
            for collision in SKIN:
                fill(contact, collision=collision)
        else:
            is_person = self.thing.id.kind == PERSON
            model = thing_model(replace(self.thing, solids=(_TRUNK,)) if is_person else self.thing, pose)
        for link in model.iter("link"):
            link[:] = [child for child in link if child.tag != "visual"]
        return model


def episode_file(scene: Scene, models: Iterable[Element]) -> bytes:
    root = new_document()
    world = add(root, "world", {"name": WORLD})
    add_physics(world, STEP_S, real_time_factor=0)
    for system in ("Physics", "UserCommands", "Contact"):
        add_system(world, system)
    echo = add_system(world, "TriggeredPublisher")
    add(echo, "input", {"type": "gz.msgs.Empty", "topic": FLUSH_TOPIC})
    add(echo, "output", {"type": "gz.msgs.Contacts", "topic": TOUCH_TOPIC})
    world.extend([ground_model(scene), *models])
    return as_file(root)
