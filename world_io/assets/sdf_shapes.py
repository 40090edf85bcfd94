"""The primitives of an SDF model, as parts."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element

from geometry.assets.asset import Box, Joint, Part, Vector
from geometry.layout.record import NUMBER_DECIMALS
from geometry.pose import Point, Pose
from world_io.assets.sdf_document import SdfDocument
from world_io.assets.sdf_joints import moving_links

PLAIN_COLOUR: Vector = (0.6, 0.6, 0.6)

_SHAPES: dict[str, Literal["box", "cylinder", "sphere"]] = {
    "box": "box",
    "cylinder": "cylinder",
    "cone": "cylinder",
    "capsule": "cylinder",
    "sphere": "sphere",
    "ellipsoid": "sphere",
}


class Primitive(NamedTuple):
    shape: Literal["box", "cylinder", "sphere"]
    half_size: Vector

    def corners(self, pose: Pose) -> list[Point]:
        x, y, z = self.half_size
        return [pose.apply(corner) for corner in product((-x, x), (-y, y), (-z, z))]

    def as_part(self, pose: Pose, colour: Vector) -> Part:
        """Parts are not turned, so one that is becomes the box around it."""
        shape, (x, y, z) = self
        is_upright = abs(abs(pose.apply((0, 0, 1)).z - pose.z) - 1) < 1e-4
        if shape != "box" and x == y and (is_upright or (shape == "sphere" and x == z)):
            pose = Pose(*pose.position)
        elif shape == "cylinder":
            shape = "box"
        return Part(shape, box_around(self.corners(pose)), colour)


class Shape(NamedTuple):
    parts: tuple[Part, ...]
    bounds: Box
    joints: tuple[Joint, ...]


def read_shape(document: SdfDocument) -> Shape | None:
    """The visuals or, if one of them is a mesh, the collisions. None if those hold a mesh too."""
    if document.model.find(".//include") is not None:
        return None
    moving, whole = moving_links(document), []
    for role in ("visual", "collision"):
        read = [(part_of(document, solid, pose), link) for solid, link, pose in document.solids(role)]
        if read and all(part for part, _ in read):
            whole.append(
                [replace(p, joint=moving[link].name if link in moving else "") for p, link in read if p]
            )
    if not whole:
        return None
    bounds = box_around(
        [corner for parts in whole for part in parts for corner in (part.box.low, part.box.high)]
    )
    groups = {part.joint for part in whole[0]}
    if "" not in groups:
        return Shape(tuple(replace(part, joint="") for part in whole[0]), bounds, ())
    joints = {joint.name: joint for joint in moving.values() if joint.name in groups}
    return Shape(tuple(whole[0]), bounds, tuple(joints.values()))


def part_of(document: SdfDocument, solid: Element, pose: Pose) -> Part | None:
    primitive = primitive_of(document, solid)
    return None if primitive is None else primitive.as_part(pose, colour_of(document, solid) or PLAIN_COLOUR)


def primitive_of(document: SdfDocument, solid: Element, *, strict: bool = True) -> Primitive | None:
    """Unless `strict`, a length that is left out is 1 m, as in Gazebo."""
    element = solid.find("geometry/*")
    if element is None or element.tag not in _SHAPES:
        return None
    x, y, z = _half_size(document, element, strict)
    return Primitive(_SHAPES[element.tag], (x, y, z))


def _half_size(document: SdfDocument, primitive: Element, strict: bool) -> Sequence[float]:
    def measure(key: str, count: int = 1) -> list[float]:
        if (child := primitive.find(key)) is None:
            if not strict:
                return [1.0] * count
            raise document.refusal(f"<{primitive.tag}> needs a <{key}>.", primitive)
        return [abs(number) for number in document.numbers(child, count)]

    if primitive.tag == "box":
        return [extent / 2 for extent in measure("size", 3)]
    if primitive.tag == "ellipsoid":
        return measure("radii", 3)
    [radius] = measure("radius")
    caps = radius if primitive.tag in ("sphere", "capsule") else 0.0
    return (radius, radius, caps + (0.0 if primitive.tag == "sphere" else measure("length")[0] / 2))


def colour_of(document: SdfDocument, solid: Element) -> Vector | None:
    for term in (*solid.findall("material/diffuse"), *solid.findall("material/ambient")):
        red, green, blue, *_ = (min(1.0, max(0.0, value)) for value in document.numbers(term, 4, 3))
        return (red, green, blue)
    return None


def box_around(points: Sequence[Vector]) -> Box:
    (x0, x1), (y0, y1), (z0, z1) = (
        (round(min(values), NUMBER_DECIMALS) + 0.0, round(max(values), NUMBER_DECIMALS) + 0.0)
        for values in zip(*points, strict=True)
    )
    return Box((x0, y0, z0), (x1, y1, z1))
