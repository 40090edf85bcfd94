"""Writes an object's folder, so that Arena and Gazebo can load the model and we can read it back."""

import math
from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from geometry.assets.asset import Asset, Part
from geometry.layout.asset_names import AssetName
from geometry.layout.record import NUMBER_DECIMALS
from world_io.assets.annotation import ANNOTATION_FILE, annotation_data
from world_io.yaml_files.writer import dump_yaml

SDF_VERSION = "1.9"


def asset_files(name: AssetName, asset: Asset) -> dict[str, bytes]:
    """`annotation.yaml` and `<name>.sdf`, by their paths in a world's folder."""
    folder, stem = f"assets/{name.domain}/Object/{name.name}", name.name.rpartition("/")[2]
    return {
        f"{folder}/{ANNOTATION_FILE}": dump_yaml(annotation_data(name.name, asset)),
        f"{folder}/{stem}.sdf": _sdf(stem, asset),
    }


def _sdf(name: str, asset: Asset) -> bytes:
    root = Element("sdf", version=SDF_VERSION)
    model = SubElement(root, "model", name=name)
    SubElement(model, "static").text = "true"
    link = SubElement(model, "link", name="link")
    for index, part in enumerate(asset.parts):
        _add_solid(link, "collision", index, part)
        material = SubElement(_add_solid(link, "visual", index, part), "material")
        for term in ("ambient", "diffuse"):
            SubElement(material, term).text = _numbers((*part.colour, 1))
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'.encode()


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
