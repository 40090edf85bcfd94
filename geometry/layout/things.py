"""Objects and people, as a level or a scenario lists them."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, ConfigDict, PlainValidator, WithJsonSchema, model_validator

from geometry.layout.asset_names import AssetRef
from geometry.layout.coordinates import PoseOrPlace, Size, as_position
from geometry.layout.lights import Switch
from geometry.layout.record import AS_WRITTEN, Record, written
from geometry.layout.scalars import (
    FreeMapping,
    FreeValue,
    FrozenMap,
    Integer,
    Name,
    NonNegative,
    Number,
    Text,
    as_mapping,
    as_name,
    describe,
)
from geometry.pose import Point


class Affordance(Record):
    """An object's `humansim:` block: what pedestrians may do with it. Arena forwards it unread."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, FreeValue]

    type: Text | None = None
    capacity: Integer | None = None
    satisfies: FreeMapping | None = None
    interaction_radius: NonNegative | None = None
    formation: FreeValue = None
    seats: FreeValue = None

    def written(self, defaults: Record | None = None) -> dict[str, object]:
        unknown = {key: written(value) for key, value in (self.model_extra or {}).items()}
        return super().written() | unknown


class Object(Record):
    name: Name
    model: AssetRef
    pose: PoseOrPlace
    scale: Size = (1.0, 1.0, 1.0)
    light: Switch | None = None
    humansim: Affordance | None = None


class Waypoint(Record):
    """A point, a named area, or a ride in an elevator."""

    x: Number | None = None
    y: Number | None = None
    z: Number = 0.0
    zone: Name | None = None
    """A zone, a door or an elevator to walk into."""
    elevator: Name | None = None
    level: Name | None = None
    dwell: NonNegative = 0.0

    @model_validator(mode="after")
    def _check(self) -> Self:
        if (self.x is None) != (self.y is None):
            raise ValueError("Both x and y are needed.")
        self.require_one_of("x", "zone", "elevator")
        return self

    @property
    def point(self) -> Point | None:
        return None if self.x is None or self.y is None else Point(self.x, self.y, self.z)

    def short_form(self) -> object:
        data = self.written()
        if self.point:
            position = self.point.written()
            rest = {key: value for key, value in data.items() if key not in ("x", "y", "z")}
            return dict(zip("xyz", position, strict=False)) | rest if rest else position
        return self.zone if data.keys() == {"zone"} else data


def _waypoint_as_mapping(raw: object) -> object:
    if isinstance(raw, list | tuple):
        return as_position(raw)._asdict()
    return {"zone": raw} if isinstance(raw, str | int | float) else raw


def _as_agent(raw: object) -> str | Mapping[str, object]:
    return as_mapping(raw) if isinstance(raw, Mapping) else as_name(raw)


def _as_aliases(raw: object) -> Mapping[str, object]:
    if not isinstance(raw, Mapping):
        raise ValueError(f"Expected a mapping of aliases to names, found {describe(raw)}.")
    return FrozenMap({alias: as_name(entity) for alias, entity in raw.items()})


AnyWaypoint = Annotated[
    Waypoint, BeforeValidator(_waypoint_as_mapping, json_schema_input_type=Waypoint | list[float] | str | int)
]
Agent = Annotated[
    str | Mapping[str, object], PlainValidator(_as_agent), WithJsonSchema({"type": ["string", "object"]})
]
Aliases = Annotated[
    Mapping[str, object],
    PlainValidator(_as_aliases),
    AS_WRITTEN,
    WithJsonSchema({"type": "object", "additionalProperties": {"type": "string"}}),
]


class Human(Record):
    name: Name
    model: AssetRef
    pose: PoseOrPlace
    agent: Agent | None = None
    """An agent type, or a mapping with `agent_type` and its settings."""
    waypoints: tuple[AnyWaypoint, ...] = ()
    waypoint_mode: Literal["repeat", "reverse", "once", "random"] = "repeat"
    velocity: NonNegative = 1.0
    hunav: FreeMapping = FrozenMap()
    spawn_delay: NonNegative = 0.0
    semantic_alias: Aliases = FrozenMap()

    def written(self, defaults: Record | None = None) -> dict[str, object]:
        data = super().written()
        if self.waypoints:
            data["waypoints"] = [waypoint.short_form() for waypoint in self.waypoints]
        return data
