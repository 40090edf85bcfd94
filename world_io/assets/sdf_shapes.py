"""The shape of an SDF model, as far as it is made of primitives."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from geometry.assets.asset import Box, Part, Vector
from geometry.layout.record import NUMBER_DECIMALS
from geometry.layout.scalars import as_number
from geometry.pose import Point, Pose
from kg_core.findings import InvalidWorldError, Source, error
from world_io.limits import MAX_NESTING

PLAIN_COLOUR: Vector = (0.6, 0.6, 0.6)

_SHAPES: dict[str, Literal["box", "cylinder", "sphere"]] = {
    "box": "box",
    "cylinder": "cylinder",
    "cone": "cylinder",
    "capsule": "cylinder",
    "sphere": "sphere",
    "ellipsoid": "sphere",
}


class Shape(NamedTuple):
    parts: tuple[Part, ...]
    bounds: Box


def read_shape(data: bytes, file: str) -> Shape | None:
    """The visuals or, if one of them is a mesh, the collisions. None if those hold a mesh too."""
    document = _Document(data, file)
    model = document.root if document.root.tag == "model" else document.root.find("model")
    if model is None:
        raise document.refusal("The file holds no <model>.", document.root)
    if model.find(".//include") is not None:
        return None
    solids = [list(document.parts(model, Pose(), role)) for role in ("visual", "collision")]
    whole = [tuple(filter(None, parts)) for parts in solids if parts and all(parts)]
    if not whole:
        return None
    corners = [corner for parts in whole for part in parts for corner in (part.box.low, part.box.high)]
    return Shape(whole[0], _around(corners))


class _Document:
    """ElementTree's own parser forgets on which line an element stood."""

    def __init__(self, data: bytes, file: str) -> None:
        self._file, self._depth = file, 0
        self._lines: dict[Element, int] = {}
        self._builder, self._parser = TreeBuilder(), expat.ParserCreate()
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._builder.data
        self._parser.EntityDeclHandler = self._entity
        # Gazebo accepts blank lines before the XML declaration.
        text = data.lstrip()
        self._first_line = data[: len(data) - len(text)].count(b"\n")
        try:
            self._parser.Parse(text, True)
        except expat.ExpatError as problem:
            raise self.refusal(f"This is not valid XML: {expat.ErrorString(problem.code)}.") from None
        except (LookupError, ValueError):
            raise self.refusal("The file's encoding cannot be read. Save it as UTF-8.") from None
        self.root = self._builder.close()

    def refusal(self, message: str, element: Element | None = None) -> InvalidWorldError:
        line = self._parser.CurrentLineNumber if element is None else self._lines[element]
        return InvalidWorldError([error("invalid-sdf", message, Source(self._file, self._first_line + line))])

    def parts(self, model: Element, origin: Pose, role: str) -> Iterator[Part | None]:
        """None stands for a solid that is no primitive."""
        for link in model.findall("link"):
            for solid in link.findall(role):
                frame = self._placed(solid, link, model)
                yield self._part(solid, origin.compose(frame))
        for nested in model.findall("model"):
            yield from self.parts(nested, origin.compose(self._placed(nested, model, model)), role)

    def _placed(self, element: Element, parent: Element, model: Element, depth: int = 0) -> Pose:
        """An element's pose in its model's frame."""
        if element is model:
            return Pose()
        if depth > MAX_NESTING:
            raise self.refusal("The poses are relative to each other in a circle.", element)
        pose = element.find("pose")
        name = (None if pose is None else pose.get("relative_to")) or element.get("attached_to")
        if name:
            frames = (child for child in model if child.get("name") == name)
            if (frame := model if name == "__model__" else next(frames, None)) is None:
                raise self.refusal(f"The model has no frame named '{name}'.", element)
            parent = frame
        base = self._placed(parent, model, model, depth + 1)
        return base if pose is None else base.compose(self._pose(pose))

    def _pose(self, element: Element) -> Pose:
        if not (element.text or "").strip():
            return Pose()
        if element.get("rotation_format") == "quat_xyzw":
            *position, x, y, z, w = self._numbers(element, 7)
            return Pose.from_quaternion(Point(*position), (w, x, y, z) if any((w, x, y, z)) else (1, 0, 0, 0))
        x, y, z, *angles = self._numbers(element, 6)
        roll, pitch, yaw = map(math.radians, angles) if element.get("degrees") in ("true", "1") else angles
        return Pose(x, y, z, roll, pitch, yaw)

    def _part(self, solid: Element, pose: Pose) -> Part | None:
        primitive = solid.find("geometry/*")
        if primitive is None or primitive.tag not in _SHAPES:
            return None
        shape, (x, y, z) = _SHAPES[primitive.tag], self._half_size(primitive)
        is_upright = abs(abs(pose.apply((0, 0, 1)).z - pose.z) - 1) < 1e-4
        if shape != "box" and x == y and (is_upright or (shape == "sphere" and x == z)):
            pose = Pose(*pose.position)
        elif shape == "cylinder":
            shape = "box"
        box = _around([pose.apply(corner) for corner in product((-x, x), (-y, y), (-z, z))])
        return Part(shape, box, self._colour(solid))

    def _half_size(self, primitive: Element) -> Sequence[float]:
        def measure(key: str, count: int = 1) -> list[float]:
            if (child := primitive.find(key)) is None:
                raise self.refusal(f"<{primitive.tag}> needs a <{key}>.", primitive)
            return [abs(number) for number in self._numbers(child, count)]

        if primitive.tag == "box":
            return [extent / 2 for extent in measure("size", 3)]
        if primitive.tag == "ellipsoid":
            return measure("radii", 3)
        [radius] = measure("radius")
        caps = radius if primitive.tag in ("sphere", "capsule") else 0.0
        return (radius, radius, caps + (0.0 if primitive.tag == "sphere" else measure("length")[0] / 2))

    def _colour(self, solid: Element) -> Vector:
        for term in (*solid.findall("material/diffuse"), *solid.findall("material/ambient")):
            red, green, blue, *_ = (min(1.0, max(0.0, value)) for value in self._numbers(term, 4, 3))
            return (red, green, blue)
        return PLAIN_COLOUR

    def _numbers(self, element: Element, *counts: int) -> list[float]:
        words = (element.text or "").split()
        if len(words) not in counts:
            raise self.refusal(f"<{element.tag}> holds {len(words)} numbers, not {counts[0]}.", element)
        try:
            return [as_number(word) for word in words]
        except ValueError as problem:
            raise self.refusal(f"<{element.tag}>: {problem}", element) from None

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise self.refusal(f"Elements are nested more than {MAX_NESTING} deep.")
        self._lines[self._builder.start(tag, attributes)] = self._parser.CurrentLineNumber

    def _end(self, tag: str) -> None:
        self._depth -= 1
        self._builder.end(tag)

    def _entity(self, *_: object) -> None:
        raise self.refusal("An SDF file cannot declare XML entities.")


def _around(points: Sequence[Vector]) -> Box:
    (x0, x1), (y0, y1), (z0, z1) = (
        (round(min(values), NUMBER_DECIMALS) + 0.0, round(max(values), NUMBER_DECIMALS) + 0.0)
        for values in zip(*points, strict=True)
    )
    return Box((x0, y0, z0), (x1, y1, z1))
