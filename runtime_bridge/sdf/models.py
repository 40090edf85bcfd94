"""The models of a scene. Each stands alone, so that a running server can take them one by one."""

import hashlib
from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element, tostring

import shapely

from geometry.pose import Pose
from kg_core.ids import Id
from runtime_bridge.backends.interface import PERSON
from runtime_bridge.scene.colours import GROUND_COLOUR
from runtime_bridge.scene.doors import QUICKEST_S, SLAB_KG
from runtime_bridge.scene.elements import Door, Floor, Light, Link, Scene, Storey, Thing, mass_of
from runtime_bridge.scene.motion import slab_frame
from runtime_bridge.scene.things import DAMPING_PER_KG, HOLD_PER_KG
from runtime_bridge.sdf.lights import add_light, is_placed
from runtime_bridge.sdf.markup import add_system, escaped, name_of, placed, stamp
from runtime_bridge.sdf.solids import Layer, add_solids, weighed
from world_io.assets.sdf_markup import Value, add, add_joint, add_weld, fill, material

GROUND = Id("worldgraph", "ground")
COVERING_M = 0.002
"""Floors stand this high, so that they do not flicker on any ground."""
DRIVE_N = 5000.0


def scene_models(scene: Scene) -> Iterator[Element]:
    """All but the ground. Each is stamped with a digest of what it is, wherever it stands."""
    for storey in scene.storeys:
        things = (*storey.cabins, *storey.objects, *storey.humans)
        models = [
            _level_model(storey),
            *(_door_model(door, storey.in_scene(slab_frame(door, 1.0))) for door in storey.doors),
            *(thing_model(thing, storey.in_scene(thing.pose)) for thing in things),
            *(_light_model(light, Pose(*storey.origin)) for light in storey.lights if is_placed(light)),
        ]
        yield from map(stamped, models)


def new_model(name: str, pose: Pose, *, static: bool = True) -> Element:
    return fill(Element("model", name=name), static=static, pose=placed(pose))


def stamped(model: Element) -> Element:
    """What is welded to the world cannot be moved, so its pose counts too."""
    is_welded = model.find("joint[parent='world']") is not None
    content = b"".join(tostring(child) for child in model if is_welded or child.tag != "pose")
    stamp(model, hashlib.sha256(content).hexdigest()[:16])
    return model


def ground_model(scene: Scene) -> Element:
    model = new_model(name_of(GROUND), Pose(*scene.centre))
    plane: Value = {"plane": {"normal": (0, 0, 1), "size": scene.ground_size}}
    link = add(model, "link", {"name": "link"})
    add(
        link,
        "collision",
        {"name": "collision"},
        geometry=plane,
        surface={"contact": {"collide_bitmask": Layer.GROUND}},
    )
    add(link, "visual", {"name": "visual"}, geometry=plane, material=material(GROUND_COLOUR))
    return model


def thing_model(thing: Thing, pose: Pose) -> Element:
    moves = thing.is_free or bool(thing.links)
    model = new_model(name_of(thing.id), pose, static=not moves)
    still = Layer.PERSON if thing.id.kind == PERSON else Layer.FIXED
    base = add(
        model, "link", {"name": "link"}, inertial=weighed(thing.solids), enable_wind=thing.is_free or None
    )
    add_solids(base, thing.solids, Layer.LOOSE if thing.is_free else still, thing.friction)
    if moves and not thing.is_free:
        add_weld(model, "link")
    for link in thing.links:
        name, joint, mass = escaped(link.name), link.joint, mass_of(link.solids)
        moving = add(model, "link", {"name": link_name(link)}, inertial=weighed(link.solids))
        add_solids(moving, link.solids, Layer.LOOSE, thing.friction)
        axis: dict[str, Value] = {
            "xyz": joint.axis,
            "limit": {"lower": 0, "upper": joint.travel},
            "dynamics": {"damping": DAMPING_PER_KG * mass, "friction": HOLD_PER_KG * mass},
        }
        add_joint(model, f"joint:{name}", joint.type, ("link", link_name(link)), joint.anchor, axis)
    return model


def link_name(link: Link) -> str:
    return f"link:{escaped(link.name)}"


def door_topic(door: Door) -> str:
    return f"/{name_of(door.slab_id)}/cmd_pos"


def _level_model(storey: Storey) -> Element:
    model = new_model(name_of(storey.id), Pose(*storey.origin))
    add_solids(add(model, "link", {"name": "walls"}), storey.walls, Layer.FIXED)
    add_solids(add(model, "link", {"name": "lintels"}), storey.lintels, Layer.FIXED)
    floors = add(model, "link", {"name": "floors"})
    for floor in storey.floors:
        _add_floor(floors, floor)
    return model


def _light_model(light: Light, origin: Pose) -> Element:
    model = new_model(f"light:{escaped(light.name)}", origin)
    add_light(add(model, "link", {"name": "link"}), light)
    return model


def _door_model(door: Door, pose: Pose) -> Element:
    """It starts open, at `pose`, and its joint counts from there: as in the MuJoCo model."""
    model, joint = new_model(name_of(door.slab_id), pose, static=False), door.joint
    add(model, "link", {"name": "frame"})
    slab = add(model, "link", {"name": "slab"}, inertial=weighed([replace(door.slab, mass=SLAB_KG)]))
    add_solids(slab, [door.slab], Layer.SLAB)
    add_weld(model, "frame")
    axis: dict[str, Value] = {
        "xyz": [-component for component in joint.axis],
        "limit": {"lower": 0, "upper": joint.travel, "effort": DRIVE_N},
    }
    add_joint(model, "joint", joint.type, ("frame", "slab"), joint.anchor, axis)
    add_system(
        model,
        "JointPositionController",
        joint_name="joint",
        topic=door_topic(door),
        use_velocity_commands=True,
        cmd_max=joint.travel / max(door.transition_time, QUICKEST_S),
    )
    return model


def _add_floor(link: Element, floor: Floor) -> None:
    """Only seen: the ground carries the load."""
    for index, piece in enumerate(shapely.get_parts(floor.shape)):
        visual = add(link, "visual", {"name": f"{name_of(floor.id)}/{index}"}, cast_shadows=False)
        shape = add(visual, "geometry")
        for ring in shapely.get_rings(piece):
            outline = add(shape, "polyline", height=COVERING_M)
            for corner in ring.coords:
                fill(outline, point=corner)
        fill(visual, material=material(floor.colour))
