"""The built-in kinds of object, read from `catalogue/*.yaml`.

Lengths are in metres. The front is +x, and the origin is the centre of the footprint, at the bottom.

    table:
      description: A dining table for four to six.
      size: .9 1.6 .75                    # depth (x), width (y), height (z)
      tags: home, restaurant              # its domains, the most typical first, then its traits
      synonyms: dining table
      surfaces: top                       # or boxes of free space, one a line
      use: {front: .7, back: .7}          # depth of floor at the front, back or sides; or boxes
      parts: |
        box oak .9 1.6 .04@.71            # shape, colour from `palette.yaml`, boxes
        box oak .06@±.39 .06@±.74 .71

Boxes are written as their extents along x, y and z. After `@` comes the position, 0 if there is none: the
centre along x and y, the bottom along z. Several positions (`@.1,.5` or `@±.39`) repeat the box at each, so
the last line above is four legs.

A kind is static unless it has a `type`, and may have a `mass` and a `friction`. Each of its `joints` has a
`type`, an `axis`, a `travel`, for a hinge an `anchor`, and the `parts` that it moves.
"""

from collections.abc import Mapping
from functools import cache
from itertools import product
from pathlib import Path
from types import MappingProxyType
from typing import Any, Literal, NotRequired, TypedDict

from geometry.assets.asset import Asset, Box, Joint, Part, Vector, named_surfaces
from geometry.assets.physics import ObjectType, Physics
from ontology.tables import read_table

ABOVE_TOP_M = 0.8
"""The free height above an open top."""
PERSON_HEIGHT_M = 1.8

_FOLDER = Path(__file__).parent
_SHAPES: dict[str, Literal["box", "cylinder", "sphere"]] = {"box": "box", "cyl": "cylinder", "ball": "sphere"}


class _Joint(TypedDict):
    type: Literal["slide", "hinge"]
    axis: str
    travel: float
    anchor: NotRequired[str]
    parts: str


class _Entry(TypedDict):
    description: str
    size: str
    tags: str
    parts: str
    synonyms: NotRequired[str]
    surfaces: NotRequired[str]
    use: NotRequired[str | dict[str, float]]
    elevation: NotRequired[float]
    type: NotRequired[ObjectType]
    mass: NotRequired[float]
    friction: NotRequired[float]
    joints: NotRequired[dict[str, _Joint]]


@cache
def catalogue() -> Mapping[str, Asset]:
    """Every built-in asset by its kind, such as `hospital_bed`, in alphabetical order."""
    palette = {name: _colour(code) for name, code in read_data("palette.yaml").items()}
    entries: dict[str, _Entry] = {}
    for file in sorted(_FOLDER.glob("catalogue/*.yaml")):
        entries |= read_data(file)
    return MappingProxyType({kind: _asset(kind, entries[kind], palette) for kind in sorted(entries)})


def read_data(file: str | Path) -> dict[str, Any]:
    """One of this package's YAML files."""
    return read_table(_FOLDER / file)


def _asset(kind: str, entry: _Entry, palette: Mapping[str, Vector]) -> Asset:
    [bounds] = _boxes(entry["size"])
    joints = entry.get("joints", {})
    groups = {"": entry["parts"]} | {name: joint["parts"] for name, joint in joints.items()}
    return Asset(
        bounds=bounds,
        parts=tuple(part for joint, lines in groups.items() for part in _parts(lines, joint, palette)),
        category=kind,
        surfaces=named_surfaces(_surfaces(entry.get("surfaces", ""), bounds), bounds),
        use_space=_use_space(entry.get("use", ""), bounds),
        tags=tuple(entry["tags"].split(", ")),
        description=entry["description"],
        synonyms=tuple(entry["synonyms"].split(", ")) if "synonyms" in entry else (),
        elevation=entry.get("elevation", 0.0),
        physics=Physics(entry.get("type", "static"), entry.get("mass"), entry.get("friction")),
        joints=tuple(_joint(name, joint) for name, joint in joints.items()),
    )


def _joint(name: str, entry: _Joint) -> Joint:
    return Joint(name, entry["type"], _vector(entry["axis"]), entry["travel"], _vector(entry.get("anchor")))


def _vector(text: str | None) -> Vector:
    x, y, z = map(float, (text or "0 0 0").split())
    return (x, y, z)


def _parts(text: str, joint: str, palette: Mapping[str, Vector]) -> list[Part]:
    lines = (line.split(maxsplit=2) for line in text.splitlines())
    return [
        Part(_SHAPES[shape], box, palette[colour], joint)
        for shape, colour, boxes in lines
        for box in _boxes(boxes)
    ]


def _surfaces(text: str, bounds: Box) -> tuple[Box, ...]:
    if text != "top":
        return tuple(_boxes(text))
    (x0, y0, _), (x1, y1, top) = bounds.low, bounds.high
    return (Box((x0, y0, top), (x1, y1, top + ABOVE_TOP_M)),)


def _use_space(use: str | Mapping[str, float], bounds: Box) -> tuple[Box, ...]:
    if isinstance(use, str):
        return tuple(_boxes(use))
    x, y, _ = bounds.high
    strips = []
    for side, depth in use.items():
        strips += {
            "front": [(x, -y, x + depth, y)],
            "back": [(-x - depth, -y, -x, y)],
            "sides": [(-x, -y - depth, x, -y), (-x, y, x, y + depth)],
        }[side]
    return tuple(Box((x0, y0, 0.0), (x1, y1, PERSON_HEIGHT_M)) for x0, y0, x1, y1 in strips)


def _boxes(text: str) -> list[Box]:
    return [
        Box((x0, y0, z0), (x1, y1, z1))
        for x, y, z in map(str.split, text.splitlines())
        for (x0, x1), (y0, y1), (z0, z1) in product(_spans(x, 0.5), _spans(y, 0.5), _spans(z, 0.0))
    ]


@cache
def _spans(text: str, anchor: float) -> tuple[tuple[float, float], ...]:
    """The intervals that `extent@positions` covers. `anchor` is the share of the extent before a position."""
    extent_text, _, places = text.partition("@")
    extent = float(extent_text)
    spans = []
    for place in (places or "0").split(","):
        at = float(place.removeprefix("±"))
        for position in (-at, at) if place.startswith("±") else (at,):
            low = position - anchor * extent
            spans.append((round(low, 6), round(low + extent, 6)))
    return tuple(spans)


def _colour(code: str) -> Vector:
    red, green, blue = (round(byte / 255, 3) for byte in bytes.fromhex(code))
    return (red, green, blue)
