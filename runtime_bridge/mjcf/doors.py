"""Doors as driven slabs. Joints count from the open position, so that MuJoCo's zeros all mean open."""

from xml.etree.ElementTree import Element

from runtime_bridge.mjcf.geoms import Geoms
from runtime_bridge.mjcf.markup import add, name_of, placed
from runtime_bridge.scene.doors import QUICKEST_S, SLAB_KG
from runtime_bridge.scene.elements import Door
from runtime_bridge.scene.motion import slab_frame

LEAST_STIFFNESS = 20_000.0
LEAST_INERTIA = 200.0
"""Of the drive, in newtons, kilograms and metres or radians: enough that a robot cannot push a door open."""
SETTLING = 6.6
"""A critically damped spring covers 99% of its way in this many time constants."""


def add_door(level: Element, actuators: Element, geoms: Geoms, door: Door) -> None:
    name, joint = name_of(door.id), door.joint
    rate = SETTLING / max(door.transition_time, QUICKEST_S)
    stiffness = max(LEAST_STIFFNESS, LEAST_INERTIA * rate**2)
    body = add(level, "body", name=name, **placed(slab_frame(door, 1.0)), gravcomp=1)
    add(body, "inertial", pos=door.slab.pose.position, mass=SLAB_KG, diaginertia=(5, 5, 5))
    add(
        body,
        "joint",
        name=name,
        type=joint.type,
        pos=joint.anchor,
        axis=[-component for component in joint.axis],
        range=(0, joint.travel),
        armature=stiffness / rate**2,
        damping=2 * stiffness / rate,
    )
    geoms.solid(body, name_of(door.id, "slab"), door.slab, style="door")
    if door.lintel:
        geoms.solid(level, name_of(door.id, "lintel"), door.lintel, door.pose)
    gain = stiffness * joint.travel**2
    add(actuators, "position", name=name, joint=name, gear=1 / joint.travel, kp=gain, ctrlrange=(0, 1))
