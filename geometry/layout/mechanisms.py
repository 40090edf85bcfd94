"""Doors and elevators."""

import math
from typing import Annotated, Literal, Self

import shapely
from pydantic import AfterValidator, PlainValidator, WithJsonSchema, model_validator

from geometry.layout.asset_names import AssetName, Material, MaterialRef
from geometry.layout.coordinates import Position, Size
from geometry.layout.record import Record
from geometry.layout.scalars import Flag, Integer, Name, NonNegative, Positive, Text, as_number, within
from geometry.layout.semantics import GateSettings, Semantic, semantics_of, settings
from geometry.layout.zones import DEFAULT_WALL_MATERIAL
from geometry.pose import XY
from geometry.segments import Segment, midpoint

DOOR_MARGIN_M = 0.3
"""How far from its span a door still belongs to a zone."""
SHORTEST_SPAN_M = 0.001

Side = Literal["+x", "-x", "+y", "-y"]
SIDE_NORMALS: dict[Side, XY] = {"+x": (1, 0), "-x": (-1, 0), "+y": (0, 1), "-y": (0, -1)}


def _as_activation(raw: object) -> float | tuple[float, float]:
    if isinstance(raw, list | tuple) and len(raw) == 2:
        return (as_number(raw[0]), as_number(raw[1]))
    return as_number(raw)


def _larger(distance: float | tuple[float, float]) -> float:
    return max(distance) if isinstance(distance, tuple) else distance


def _one_or_minus_one(direction: int) -> int:
    if direction not in (1, -1):
        raise ValueError(f"Expected 1 (to the left of the span) or -1 (to the right), found {direction}.")
    return direction


_NUMBER = {"type": "number"}
Activation = Annotated[
    float | tuple[float, float],
    PlainValidator(_as_activation),
    WithJsonSchema({"anyOf": [_NUMBER, {"type": "array", "items": _NUMBER, "minItems": 2, "maxItems": 2}]}),
]


class DoorStyle(Record):
    """The keys of a door that `defaults.door` may set."""

    kind: Literal["sliding", "sliding_top", "teleport", "hinged"] = "sliding"
    width: Positive = 0.1
    """The slab's thickness. The opening is as wide as the span."""
    height: Positive = 2.0
    material: MaterialRef = Material(AssetName("Aluminum_Anodized"))
    activation_distance: Activation = 3.0
    transition_time: NonNegative = 1.0
    hold_time: NonNegative = 2.0
    swing_direction: Annotated[
        Integer, AfterValidator(_one_or_minus_one), WithJsonSchema({"enum": [1, -1]})
    ] = 1

    @property
    def trigger_radius(self) -> float:
        return _larger(self.activation_distance)


class Door(DoorStyle):
    name: Name
    span: tuple[Position, Position]
    semantics: Annotated[tuple[Semantic, ...], semantics_of("door")] = ()

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.opening_width < SHORTEST_SPAN_M:
            raise ValueError("The two ends of the span are the same point.")
        return self

    @property
    def ends(self) -> Segment:
        return (self.span[0].xy, self.span[1].xy)

    @property
    def centre(self) -> XY:
        return midpoint(self.ends)

    @property
    def opening_width(self) -> float:
        return math.dist(*self.ends)

    @property
    def shape(self) -> shapely.Polygon:
        """The area that the door's name stands for in a pose or a condition."""
        return shapely.LineString(self.ends).buffer(DOOR_MARGIN_M, cap_style="flat")

    @property
    def starts_locked(self) -> bool:
        gate = settings(self.semantics, GateSettings)
        return gate is not None and gate.locked

    def written(self, defaults: Record | None = None) -> dict[str, object]:
        data = super().written(defaults)
        return {"name": data["name"], "span": data["span"]} | data


class Elevator(Record):
    """One cabin on one level. A shaft is a cabin on each level, naming the others as destinations."""

    name: Name
    position: Position
    size: Size = (2.0, 2.0, 2.0)
    door_side: Side | None = None
    """Where it is not written, loading infers it from the nearest wall."""
    material: MaterialRef = DEFAULT_WALL_MATERIAL
    destinations: tuple[Name, ...] = ()
    activation_distance: Activation = 3.0
    transition_time: NonNegative = 1.0
    hold_time: NonNegative = 2.0
    travel_time: NonNegative = 3.0
    accept_outside_calls: Flag = True
    recall_on: Text | None = None
    capacity: Annotated[Integer, within(1), WithJsonSchema({"type": "integer", "minimum": 1})] | None = None
    call_mode: Literal["level", "edge"] = "level"
    semantics: Annotated[tuple[Semantic, ...], semantics_of("elevator")] = ()

    @property
    def shape(self) -> shapely.Polygon:
        (x, y), half_x, half_y = self.position.xy, self.size[0] / 2, self.size[1] / 2
        return shapely.box(x - half_x, y - half_y, x + half_x, y + half_y)

    @property
    def corners(self) -> list[XY]:
        return [(x, y) for x, y in self.shape.exterior.coords[:-1]]

    @property
    def trigger_radius(self) -> float:
        return _larger(self.activation_distance)

    @property
    def door_ends(self) -> Segment:
        """The cabin's open side, running so that the landing lies to its right."""
        return self._side(self.door_side or "+x")

    @property
    def wall_ends(self) -> list[Segment]:
        """The cabin's back and side walls."""
        return [self._side(side) for side in SIDE_NORMALS if side != (self.door_side or "+x")]

    def _side(self, side: Side) -> Segment:
        (x, y), (out_x, out_y) = self.position.xy, SIDE_NORMALS[side]
        half_x, half_y = self.size[0] / 2, self.size[1] / 2
        return (
            (x + (out_x + out_y) * half_x, y + (out_y - out_x) * half_y),
            (x + (out_x - out_y) * half_x, y + (out_y + out_x) * half_y),
        )
