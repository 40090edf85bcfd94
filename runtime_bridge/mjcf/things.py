"""Objects: geoms of their level if they stand still, and bodies of their own as far as they move."""

from dataclasses import dataclass
from xml.etree.ElementTree import Element

from geometry.pose import Pose
from runtime_bridge.mjcf.geoms import Geoms
from runtime_bridge.mjcf.markup import Value, add, name_of, placed
from runtime_bridge.scene.elements import Solid, Storey, Thing, mass_of
from runtime_bridge.scene.things import DAMPING_PER_KG, HOLD_PER_KG


@dataclass(frozen=True)
class Things:
    """Writes the objects and cabins of one storey, whose own body is `level`."""

    world: Element
    level: Element
    contacts: Element
    geoms: Geoms
    storey: Storey

    def add(self, thing: Thing) -> None:
        name, body, frame = name_of(thing.id), self.level, thing.pose
        if thing.is_free:
            # MuJoCo allows a free joint only at the top of the tree.
            pose, frame = self.storey.in_scene(frame), Pose()
            body = add(self.world, "body", name=name, **placed(pose))
            add(body, "freejoint", name=name)
        add(body, "site", name=name, class_="origin" if thing.solids else "unknown_size", **placed(frame))
        for index, solid in enumerate(thing.solids):
            self._add_solid(body, name_of(thing.id, index), solid, thing, frame)
        for link in thing.links:
            name, joint = name_of(thing.id, "joint", link.name), link.joint
            mass = mass_of(link.solids)
            moving = add(body, "body", name=name, **placed(frame))
            add(
                moving,
                "joint",
                name=name,
                type=joint.type,
                pos=joint.anchor,
                axis=joint.axis,
                range=(0, joint.travel),
                damping=DAMPING_PER_KG * mass,
                frictionloss=HOLD_PER_KG * mass,
            )
            for index, solid in enumerate(link.solids):
                self._add_solid(moving, name_of(thing.id, "joint", link.name, index), solid, thing, None)
            # A body that is welded to the world collides even with its own children.
            add(self.contacts, "exclude", body1=body.get("name"), body2=name)

    def _add_solid(self, body: Element, name: str, solid: Solid, thing: Thing, frame: Pose | None) -> None:
        keys: dict[str, Value] = {"mass": None if solid.mass is None else f"{solid.mass:.6g}"}
        if thing.friction is not None:
            # Without a priority, the rougher of two geoms would decide.
            keys |= {"friction": thing.friction, "priority": 1, "condim": None if thing.friction else 1}
        self.geoms.solid(body, name, solid, frame, "estimated" if thing.estimated else None, **keys)
