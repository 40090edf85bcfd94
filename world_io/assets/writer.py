"""Writes an object's folder, so that Arena and Gazebo can load the model and we can read it back."""

from dataclasses import replace
from xml.etree.ElementTree import Element

from geometry.assets.asset import Asset, Part
from geometry.assets.masses import inertial, part_masses
from geometry.layout.asset_names import AssetName
from world_io.assets import sdf_markup as sdf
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
    physics, parts = asset.physics, asset.parts or (Part("box", asset.bounds, PLAIN_COLOUR),)
    model = sdf.add(root, "model", {"name": name}, static=physics.type == "static")
    masses = part_masses(parts, physics.mass)
    surface = None if physics.friction is None else {"friction": sdf.friction(physics.friction)}
    for joint in ("", *(joint.name for joint in asset.joints)):
        link = sdf.add(model, "link", {"name": _link_name(joint)})
        own = [index for index, part in enumerate(parts) if part.joint == joint]
        if physics.type != "static" or physics.mass:
            body = inertial([parts[i] for i in own], [masses[i] for i in own])
            sdf.fill(link, inertial=sdf.mass_properties(body))
        for index in own:
            part = parts[index]
            shape = {
                "pose": sdf.unturned(part.box.centre),
                "geometry": sdf.geometry(part.shape, part.box.size),
            }
            if not asset.is_place:
                sdf.add(link, "collision", {"name": f"collision_{index}"}, **shape, surface=surface)
            sdf.add(link, "visual", {"name": f"visual_{index}"}, **shape, material=sdf.material(part.colour))
    if physics.type == "articulated":
        sdf.add_weld(model, _link_name(""))
    for moving in asset.joints:
        axis: dict[str, sdf.Value] = {"xyz": moving.axis, "limit": {"lower": 0, "upper": moving.travel}}
        links = (_link_name(""), _link_name(moving.name))
        sdf.add_joint(model, moving.name, moving.type, links, moving.anchor, axis)
    return sdf.as_file(root)


def _link_name(joint: str) -> str:
    """A link and a joint may not share a name."""
    return f"{joint}_link" if joint else "link"
