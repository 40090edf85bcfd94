"""Every form in which a position, a pose or a polygon may be written."""

from collections.abc import Mapping, Sequence
from typing import Annotated

import shapely
from pydantic import AfterValidator, PlainValidator, WithJsonSchema

from geometry.layout.scalars import Positive, as_name, as_number, describe
from geometry.pose import Point, Pose
from ontology.spelling import spelling_or_choices

_POSITION_KEYS = ("x", "y", "z")
_POSE_KEYS = (*_POSITION_KEYS, "roll", "pitch", "yaw")
_COMMA_HINT = " If a comma is meant as a decimal mark, write a point instead."


def as_position(raw: object) -> Point:
    if isinstance(raw, Mapping):
        return Point(**_numbers_by_key(raw, _POSITION_KEYS))
    if isinstance(raw, list | tuple) and len(raw) in (2, 3):
        return Point(*map(as_number, raw))
    raise ValueError(f"A position is [x, y], [x, y, z] or {{x, y, z}}; found {describe(raw)}.{_hint(raw)}")


def as_pose(raw: object) -> Pose:
    if isinstance(raw, Pose):
        return raw
    if isinstance(raw, Mapping):
        return Pose(**_numbers_by_key(raw, _POSE_KEYS), place=None)
    if isinstance(raw, list | tuple):
        if len(raw) == 2 and isinstance(raw[0], list | tuple) and isinstance(raw[1], list | tuple):
            return _oriented(as_position(raw[0]), raw[1])
        if len(raw) in (2, 3):
            yaw = as_number(raw[2]) if len(raw) == 3 else 0.0
            return Pose(as_number(raw[0]), as_number(raw[1]), 0.0, 0.0, 0.0, yaw)
        if len(raw) in (6, 7):
            return _oriented(as_position(raw[:3]), raw[3:])
    raise ValueError(
        "A pose is [x, y], [x, y, yaw], [x, y, z, roll, pitch, yaw], [x, y, z, w, x, y, z] or a mapping of"
        f" those keys; found {describe(raw)}.{_hint(raw)}"
    )


def as_pose_or_place(raw: object) -> Pose:
    return Pose(place=as_name(raw)) if isinstance(raw, str | int | float) else as_pose(raw)


def _oriented(position: Point, orientation: Sequence[object]) -> Pose:
    match [as_number(number) for number in orientation]:
        case [roll, pitch, yaw]:
            return Pose(*position, roll, pitch, yaw)
        case [w, x, y, z]:
            return Pose.from_quaternion(position, (w, x, y, z))
    raise ValueError(f"An orientation is [roll, pitch, yaw] or [w, x, y, z]; found {describe(orientation)}.")


def _numbers_by_key(raw: Mapping[str, object], keys: Sequence[str]) -> dict[str, float]:
    for key in raw:
        if key not in keys:
            raise ValueError(f"Unknown key '{key}'.{spelling_or_choices(key, keys)}")
    if "x" not in raw or "y" not in raw:
        raise ValueError("Both x and y are needed.")
    return {key: as_number(value) for key, value in raw.items()}


def _hint(raw: object) -> str:
    split_decimals = isinstance(raw, list) and len(raw) > 3 and not any(type(item) is float for item in raw)
    return _COMMA_HINT if split_decimals else ""


def _open_ring(points: tuple[Point, ...]) -> tuple[Point, ...]:
    while len(points) > 1 and points[0].written() == points[-1].written():
        points = points[:-1]
    if len(points) > 3:
        _refuse_crossing(shapely.polygons([point.xy for point in points]))
    return points


def _refuse_crossing(polygon: shapely.Polygon) -> None:
    if polygon.is_valid:
        return
    # A ring that only touches itself, as one with a slit to a courtyard does, keeps its area when mended.
    mended = shapely.make_valid(polygon)
    if abs(mended.area - polygon.area) > 1e-9 * max(1.0, mended.area):
        x, y = map(float, shapely.is_valid_reason(polygon).partition("[")[2].rstrip("]").split()[:2])
        raise ValueError(
            f"The polygon crosses itself at ({x:g}, {y:g}). List its corners in order around it."
        )


def _list_schema(items: object, *lengths: int) -> list[object]:
    return [{"type": "array", "items": items, "minItems": n, "maxItems": n} for n in lengths]


def _mapping_schema(keys: Sequence[str]) -> object:
    properties = dict.fromkeys(keys, _NUMBER)
    return {"type": "object", "properties": properties, "required": ["x", "y"], "additionalProperties": False}


_NUMBER = {"type": "number"}
_POSE_FORMS = [
    *_list_schema(_NUMBER, 2, 3, 6, 7),
    *_list_schema({"type": "array", "items": _NUMBER}, 2),
    _mapping_schema(_POSE_KEYS),
]
POSITION_FORMS = [*_list_schema(_NUMBER, 2, 3), _mapping_schema(_POSITION_KEYS)]

Position = Annotated[Point, PlainValidator(as_position), WithJsonSchema({"anyOf": POSITION_FORMS})]
ExactPose = Annotated[Pose, PlainValidator(as_pose), WithJsonSchema({"anyOf": _POSE_FORMS})]
PoseOrPlace = Annotated[
    Pose,
    PlainValidator(as_pose_or_place),
    WithJsonSchema({"anyOf": [*_POSE_FORMS, {"type": ["string", "integer"]}]}),
]
Ring = Annotated[tuple[Position, ...], AfterValidator(_open_ring)]
Size = tuple[Positive, Positive, Positive]
