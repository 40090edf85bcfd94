"""Writes an object's folder, so that Arena and Gazebo can load the model and we can read it back."""

import math
from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations_with_replacement
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from geometry.assets.asset import Asset, Joint, Part
from geometry.assets.masses import Inertial, inertial, part_masses
from geometry.layout.asset_names import AssetName
from geometry.layout.record import NUMBER_DECIMALS
from world_io.assets.annotation import ANNOTATION_FILE, annotation_data
from world_io.assets.sdf_shapes import PLAIN_COLOUR
from world_io.yaml_files.writer import dump_yaml

SDF_VERSION = "1.9"


def object_folder(name: AssetName) -> str:
    return f"assets/{name.domain}/Object/{name.name}"


def asset_files(name: AssetName, asset: Asset) -> dict[str, bytes]:
    """`annotation.yaml` and `<name>.sdf`, by their paths in a world's folder."""
    folder, stem = object_folder(name), name.name.rpartition("/")[2]
    return {
        f"{folder}/{ANNOTATION_FILE}": dump_yaml(annotation_data(name.name, asset)),
        f"{folder}/{stem}.sdf": _sdf(stem, asset),
    }


def _sdf(name: str, asset: Asset) -> bytes:
    if asset.physics.type == "rigid":
        asset = replace(asset, joints=(), parts=tuple(replace(part, joint="") for part in asset.parts))
    root = Element("sdf", version=SDF_VERSION)
    model = SubElement(root, "model", name=name)
    physics, parts = asset.physics, asset.parts or (Part("box", asset.bounds, PLAIN_COLOUR),)
    SubElement(model, "static").text = "true" if physics.type == "static" else "false"
    masses = part_masses(parts, physics.mass)
    for joint in ("", *(joint.name for joint in asset.joints)):
        link = SubElement(model, "link", name=_link_name(joint))
        own = [index for index, part in enumerate(parts) if part.joint == joint]
        if physics.type != "static" or physics.mass:
            _add_inertial(link, inertial([parts[i] for i in own], [masses[i] for i in own]))
        for index in own:
            if not asset.is_place:
                _add_collision(link, index, parts[index], physics.friction)
            _add_visual(link, index, parts[index])
    if physics.type == "articulated":
        _add_joint(model, "link_to_world", "fixed", "world", _link_name(""))
    for hinge in asset.joints:
        _add_moving_joint(model, hinge)
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'.encode()


def _link_name(joint: str) -> str:
    """A link and a joint may not share a name."""
    return f"{joint}_link" if joint else "link"


def _add_inertial(link: Element, body: Inertial) -> None:
    element = SubElement(link, "inertial")
    SubElement(element, "pose").text = _numbers((*body.centre, 0, 0, 0))
    SubElement(element, "mass").text = f"{body.mass:.6g}"
    inertia = SubElement(element, "inertia")
    for row, column in combinations_with_replacement(range(3), 2):
        value = round(body.tensor[row][column], 14) + 0.0
        SubElement(inertia, f"i{'xyz'[row]}{'xyz'[column]}").text = f"{value:.6g}"


def _add_joint(model: Element, name: str, kind: str, parent: str, child: str) -> Element:
    element = SubElement(model, "joint", name=name, type=kind)
    SubElement(element, "parent").text = parent
    SubElement(element, "child").text = child
    return element


def _add_moving_joint(model: Element, joint: Joint) -> None:
    kind = "revolute" if joint.type == "hinge" else "prismatic"
    element = _add_joint(model, joint.name, kind, _link_name(""), _link_name(joint.name))
    SubElement(element, "pose").text = _numbers((*joint.anchor, 0, 0, 0))
    axis = SubElement(element, "axis")
    SubElement(axis, "xyz").text = _numbers(joint.axis)
    limit = SubElement(axis, "limit")
    SubElement(limit, "lower").text = "0"
    SubElement(limit, "upper").text = _numbers([joint.travel])


def _add_collision(link: Element, index: int, part: Part, friction: float | None) -> None:
    collision = _add_solid(link, "collision", index, part)
    if friction is not None:
        ode = SubElement(SubElement(SubElement(collision, "surface"), "friction"), "ode")
        for direction in ("mu", "mu2"):
            SubElement(ode, direction).text = _numbers([friction])


def _add_visual(link: Element, index: int, part: Part) -> None:
    material = SubElement(_add_solid(link, "visual", index, part), "material")
    for term in ("ambient", "diffuse"):
        SubElement(material, term).text = _numbers((*part.colour, 1))


def _add_solid(link: Element, role: str, index: int, part: Part) -> Element:
    tag, measures = _primitive(part)
    solid = SubElement(link, role, name=f"{role}_{index}")
    SubElement(solid, "pose").text = _numbers((*part.box.centre, 0, 0, 0))
    primitive = SubElement(SubElement(solid, "geometry"), tag)
    for key, values in measures.items():
        SubElement(primitive, key).text = _numbers(values)
    return solid


def _primitive(part: Part) -> tuple[str, dict[str, tuple[float, ...]]]:
    """SDF has no oval cylinder, so one is written as its box."""
    x, y, z = part.box.size
    is_round = math.isclose(x, y, abs_tol=1e-6)
    if part.shape == "cylinder" and is_round:
        return "cylinder", {"radius": (x / 2,), "length": (z,)}
    if part.shape == "sphere" and is_round and math.isclose(x, z, abs_tol=1e-6):
        return "sphere", {"radius": (x / 2,)}
    if part.shape == "sphere":
        return "ellipsoid", {"radii": (x / 2, y / 2, z / 2)}
    return "box", {"size": (x, y, z)}


def _numbers(values: Iterable[float]) -> str:
    # Halving a length for a centre or a radius takes one more decimal.
    return " ".join(f"{round(value, NUMBER_DECIMALS + 1) + 0.0:.12g}" for value in values)
