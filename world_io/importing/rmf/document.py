"""A `building.yaml`. The editor has added keys over the years, so unknown ones are no mistake."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from pydantic import BeforeValidator, ConfigDict, Field

from geometry.layout.asset_names import AssetName, as_asset_name
from geometry.layout.record import Record
from geometry.layout.scalars import Flag, Integer, NonNegative, Number, Positive, Text, as_text, describe
from geometry.pose import XY
from ontology.spelling import spelling_or_choices
from world_io.importing.open_records import OpenRecord
from world_io.importing.original import Mistake
from world_io.yaml_files.nodes import DataPath

_REPEATED = "name building_name id x_meters y_meters lift_cabin highest_floor lowest_floor"
_DRAWN = "drawing layers features constraints parameters z flattened_x_offset flattened_y_offset"
_OF_WALLS = "alpha texture_name texture_height texture_width texture_scale"
_OF_LANES = "graphs graph_idx bidirectional orientation speed_limit mutex width"
_OF_DOORS = "plugin right_left_ratio door_type motion_axis_orientation"
_OF_LIFTS = "plugins initial_floor_name demo_mock_floor_name demo_mock_lift_name"
SPOKEN_FOR = frozenset(f"{_REPEATED} {_DRAWN} {_OF_WALLS} {_OF_LANES} {_OF_DOORS} {_OF_LIFTS}".split())
"""Keys that are not read, and that only repeat others or have a remark in common."""
_OF_TRAFFIC = ("holding_point", "passthrough_point")


def _listed(*keys: str) -> BeforeValidator:
    """An entry lists its values, then its parameters. Each is `[type, value]`, or bare in older files."""

    def unpack(raw: object) -> object:
        if not isinstance(raw, list):
            raise ValueError(f"Expected [{', '.join(keys)}], found {describe(raw)}.")
        *values, last = raw or [{}]
        params = last if isinstance(last, dict) else {}
        plain = {
            key: own[1] if isinstance(own, list) and len(own) == 2 else own for key, own in params.items()
        }
        return plain | dict(zip(keys, values if isinstance(last, dict) else raw, strict=False))

    return BeforeValidator(unpack)


class Spot(OpenRecord):
    x: Number
    y: Number
    name: Text = ""

    @property
    def xy(self) -> XY:
        return (self.x, self.y)


class Vertex(Spot):
    is_charger: Flag = False
    is_parking_spot: Flag = False
    is_holding_point: Flag = False
    is_cleaning_zone: Flag = False
    is_passthrough_point: Flag = False
    pickup_dispenser: Text = ""
    dropoff_ingestor: Text = ""
    dock_name: Text = ""
    spawn_robot_name: Text = ""
    spawn_robot_type: Text = ""

    @property
    def uses(self) -> list[str]:
        """What fleets use it for."""
        flags = (key for key, value in self if key.startswith("is_") and key in Vertex.model_fields and value)
        return [*(key.removeprefix("is_") for key in flags), *self.fixtures]

    @property
    def fixtures(self) -> dict[str, str]:
        """The names of what stands there, by its use."""
        named = {
            "pickup_dispenser": self.pickup_dispenser,
            "dropoff_ingestor": self.dropoff_ingestor,
            "dock": self.dock_name,
        }
        return {use: name for use, name in named.items() if name}

    @property
    def called(self) -> str:
        """Nothing if it is only a corner or a bend. A station without a name is called by its use."""
        stations = [*self.fixtures.values(), *(use for use in self.uses if use not in _OF_TRAFFIC)]
        return self.name if self.name.strip() else next(iter(stations), "")


class Edge(OpenRecord):
    start: Integer
    end: Integer


class Measurement(Edge):
    distance: NonNegative = 0.0


class Doorway(Edge):
    name: Text = ""
    type: Text = "hinged"
    motion_axis: Text = "start"
    motion_direction: Number = 1.0
    motion_degrees: Number = 90.0


class Outline(OpenRecord):
    vertices: tuple[Integer, ...] = ()


class Model(Spot):
    model_name: Text
    z: Number = 0.0
    yaw: Number = 0.0
    static: Flag = True

    @property
    def asset_name(self) -> AssetName:
        """Without what could make it a path."""
        parts = (part.strip(". ") for part in self.model_name.replace("\\", "/").split("/"))
        return as_asset_name("/".join(filter(str.isprintable, filter(None, parts))) or "unnamed")


Edges = tuple[Annotated[Edge, _listed("start", "end")], ...]
Outlines = tuple[
    Annotated[Outline, BeforeValidator(lambda raw: {"vertices": raw} if isinstance(raw, list) else raw)], ...
]


class Level(OpenRecord):
    elevation: Number = 0.0
    vertices: tuple[Annotated[Vertex, _listed("x", "y", "z", "name")], ...] = ()
    fiducials: tuple[Annotated[Spot, _listed("x", "y", "name")], ...] = ()
    measurements: tuple[Annotated[Measurement, _listed("start", "end")], ...] = ()
    walls: Edges = ()
    doors: tuple[Annotated[Doorway, _listed("start", "end")], ...] = ()
    lanes: Edges = ()
    human_lanes: Edges = ()
    floors: Outlines = ()
    holes: Outlines = ()
    models: tuple[Model, ...] = ()

    def indices(self) -> Iterator[tuple[str, int, tuple[int, ...]]]:
        """Each entry that refers to vertices: its list, its place in that, and their indices."""
        for key in ("measurements", "walls", "doors", "lanes", "human_lanes"):
            yield from ((key, at, (edge.start, edge.end)) for at, edge in enumerate(getattr(self, key)))
        for key in ("floors", "holes"):
            yield from ((key, at, outline.vertices) for at, outline in enumerate(getattr(self, key)))


class LiftDoor(OpenRecord):
    """In metres from the middle of the car, in its frame."""

    x: Number = 0.0
    y: Number = 0.0
    width: Positive = 1.0


def _as_names(raw: object) -> object:
    return raw if isinstance(raw, list) else [] if raw is None else [as_text(raw)]


_NOTHING_IS_EMPTY = BeforeValidator(lambda raw: raw or {})


class Lift(Spot):
    yaw: Number = 0.0
    width: Positive
    depth: Positive
    reference_floor_name: Text = ""
    doors: Annotated[Mapping[str, LiftDoor], _NOTHING_IS_EMPTY] = {}
    level_doors: Annotated[
        Mapping[str, Annotated[tuple[Text, ...], BeforeValidator(_as_names)]], _NOTHING_IS_EMPTY
    ] = {}


class Crowd(Record):
    model_config = ConfigDict(extra="ignore")

    enable: Annotated[bool, BeforeValidator(lambda raw: as_text(raw).lower() in ("1", "true"))] = False


class Building(OpenRecord):
    coordinate_system: Literal["reference_image", "cartesian_meters", "wgs84", "web_mercator"] = (
        "reference_image"
    )
    reference_level_name: Text = ""
    levels: Annotated[Mapping[str, Annotated[Level, _NOTHING_IS_EMPTY]], Field(min_length=1)]
    lifts: Annotated[Mapping[str, Lift], _NOTHING_IS_EMPTY] = {}
    crowd_sim: Crowd = Crowd()

    @property
    def reference(self) -> str:
        """The level whose frame is the world's."""
        return self.reference_level_name or next(iter(self.levels))

    def dangling(self) -> Iterator[Mistake]:
        """What refers to something that is not there."""
        for name, level in self.levels.items():
            for key, at, indices in level.indices():
                if wrong := [index for index in indices if not 0 <= index < len(level.vertices)]:
                    cause = f"There is no vertex {wrong[0]}: the level has {len(level.vertices)}, from 0."
                    yield ("levels", name, key, at), cause
        mentions: list[tuple[DataPath, str]] = [(("reference_level_name",), self.reference_level_name)]
        mentions += [
            (("lifts", n, "reference_floor_name"), own.reference_floor_name) for n, own in self.lifts.items()
        ]
        for path, name in mentions:
            if name and name not in self.levels:
                yield path, f"There is no level '{name}'.{spelling_or_choices(name, self.levels)}"
