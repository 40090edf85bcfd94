"""An SDF file's elements, with their lines and their frames."""

import math
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from geometry.layout.scalars import as_number
from geometry.pose import Point, Pose
from kg_core.findings import InvalidWorldError, Source, error
from world_io.disk.limits import MAX_NESTING

_COMMENT = re.compile(rb"<!--.*?(?:-->|\Z)|(<!\[CDATA\[.*?(?:]]>|\Z))", re.S)


class Solid(NamedTuple):
    element: Element
    link: Element
    pose: Pose
    """In the frame of the outermost model."""


class SdfDocument:
    """ElementTree's own parser forgets on which line an element stood."""

    def __init__(self, data: bytes, file: str) -> None:
        self._file, self._depth = file, 0
        self._lines: dict[Element, int] = {}
        self._builder, self._parser = TreeBuilder(), expat.ParserCreate()
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._builder.data
        self._parser.EntityDeclHandler = self._entity
        # Gazebo accepts `--` in a comment, and comments and blank lines before the XML declaration.
        data = _COMMENT.sub(
            lambda found: found[1] or b"\n" * found[0].count(b"\n"), data.removeprefix(BOM_UTF8)
        )
        text = data.lstrip()
        self._first_line = data[: len(data) - len(text)].count(b"\n")
        try:
            self._parser.Parse(text, True)
        except expat.ExpatError as problem:
            raise self.refusal(f"This is not valid XML: {expat.ErrorString(problem.code)}.") from None
        except (LookupError, ValueError):
            raise self.refusal("The file's encoding cannot be read. Save it as UTF-8.") from None
        self.root = self._builder.close()

    @property
    def model(self) -> Element:
        model = self.root if self.root.tag == "model" else self.root.find("model")
        if model is None:
            raise self.refusal("The file holds no <model>.", self.root)
        return model

    def refusal(self, message: str, element: Element | None = None) -> InvalidWorldError:
        line = self._parser.CurrentLineNumber if element is None else self._lines[element]
        return InvalidWorldError([error("invalid-sdf", message, Source(self._file, self._first_line + line))])

    def solids(self, role: str) -> Iterator[Solid]:
        """Every `visual` or every `collision`."""
        return self._solids(self.model, Pose(), role)

    def _solids(self, model: Element, origin: Pose, role: str) -> Iterator[Solid]:
        for link in model.findall("link"):
            for solid in link.findall(role):
                yield Solid(solid, link, origin.compose(self.placed(solid, link, model)))
        for nested in model.findall("model"):
            yield from self._solids(nested, origin.compose(self.placed(nested, model, model)), role)

    def placed(self, element: Element, parent: Element, model: Element, depth: int = 0) -> Pose:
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
        base = self.placed(parent, model, model, depth + 1)
        return base if pose is None else base.compose(self.pose(pose))

    def pose(self, element: Element) -> Pose:
        if not (element.text or "").strip():
            return Pose()
        if element.get("rotation_format") == "quat_xyzw":
            *position, x, y, z, w = self.numbers(element, 7)
            return Pose.from_quaternion(Point(*position), (w, x, y, z) if any((w, x, y, z)) else (1, 0, 0, 0))
        x, y, z, *angles = self.numbers(element, 6)
        roll, pitch, yaw = map(math.radians, angles) if element.get("degrees") in ("true", "1") else angles
        return Pose(x, y, z, roll, pitch, yaw)

    def numbers(self, element: Element, *counts: int) -> list[float]:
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
