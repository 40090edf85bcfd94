"""An object's `annotation.yaml`: Arena's keys, and under `worldgraph` what we add to them."""

from typing import Annotated, Final, Literal

from pydantic import BeforeValidator, ConfigDict, PlainValidator

from geometry.assets.asset import Asset, Box, Collision, Face, Lamp, Seat, Surface, named_surfaces
from geometry.assets.physics import ObjectType, Physics
from geometry.layout.coordinates import ExactPose
from geometry.layout.lights import DAYLIGHT_K, Cone, EmitterName, LocalFixture
from geometry.layout.record import Record, written
from geometry.layout.scalars import Flag, NonNegative, Number, Positive, Text, as_name, as_number, describe
from geometry.pose import Pose

ANNOTATION_FILE = "annotation.yaml"
ASSET_FORMAT: Final = "worldgraph-asset/1"

Spans = tuple[tuple[float, float], ...]


def _as_spans(raw: object) -> Spans:
    form = "A box is [[xmin, xmax], [ymin, ymax], [zmin, zmax]]"
    if not isinstance(raw, list) or len(raw) not in (2, 3):
        raise ValueError(f"{form}; found {describe(raw)}.")
    spans = []
    for pair in raw:
        if not isinstance(pair, list) or len(pair) != 2:
            raise ValueError(f"{form}; found {describe(pair)} in place of a pair.")
        low, high = sorted(map(as_number, pair))
        spans.append((low, high))
    return tuple(spans)


def _as_box(raw: object) -> Box:
    return box_of(_as_spans(raw), height=0.0)


def _as_surfaces(raw: object) -> dict[str, Box] | tuple[Box, ...]:
    if isinstance(raw, dict):
        return {as_name(name): _as_box(box) for name, box in raw.items()}
    if isinstance(raw, list):
        return tuple(map(_as_box, raw))
    raise ValueError(f"Surfaces are a mapping of names to boxes, or a list of boxes; found {describe(raw)}.")


def _as_face(raw: object) -> object:
    """Arena's annotators also write `x`, and `xy` or nothing for a thing that has no one front."""
    word = str(raw).strip().lower()
    return {"x": "+x", "y": "+y", "xy": None, "": None}.get(word, word)


def _as_list(raw: object) -> object:
    return [raw] if isinstance(raw, str | dict) else raw


def box_of(spans: Spans, height: float) -> Box:
    """`height` completes a box that gives only x and y."""
    (x0, x1), (y0, y1), (z0, z1) = (*spans, (0.0, height))[:3]
    return Box((x0, y0, z0), (x1, y1, z1))


WrittenBox = Annotated[Box, PlainValidator(_as_box)]
Words = Annotated[tuple[Text, ...], BeforeValidator(_as_list)]


class OpenRecord(Record):
    """Arena ignores the keys that it does not know in an asset's files."""

    model_config = ConfigDict(extra="ignore")


class _Lamp(OpenRecord):
    name: EmitterName = "light"
    fixture: LocalFixture = "bulb"
    pose: ExactPose = Pose()
    lumens: NonNegative | None = None
    cct_K: Positive = DAYLIGHT_K  # noqa: N815
    cone_deg: Cone | None = None
    glow: Text = ""


class _Seat(OpenRecord):
    bbox: WrittenBox
    yaw: Number = 0.0


class _Affordances(OpenRecord):
    sit: Annotated[tuple[_Seat, ...], BeforeValidator(_as_list)] = ()


class _Additions(Record):
    format: Literal["worldgraph-asset/1"]
    category: Text | None = None
    estimated: Flag = False
    synonyms: Words = ()
    elevation: Number = 0.0
    surfaces: Annotated[dict[str, Box] | tuple[Box, ...], PlainValidator(_as_surfaces)] | None = None
    use_space: tuple[WrittenBox, ...] = ()
    collision: Collision | None = None
    type: ObjectType = "static"
    mass: Positive | None = None
    friction: NonNegative | None = None

    @property
    def physics(self) -> Physics:
        return Physics(self.type, self.mass, self.friction)

    def surfaces_of(self, bounds: Box) -> tuple[Surface, ...]:
        if isinstance(self.surfaces, dict):
            return tuple(Surface(box.low, box.high, name) for name, box in self.surfaces.items())
        return named_surfaces(self.surfaces or (), bounds)


class Annotation(OpenRecord):
    bounding_box: Annotated[Spans, PlainValidator(_as_spans)] | None = None
    face: Annotated[Face | None, BeforeValidator(_as_face)] = None
    desc: Text = ""
    tags: Words = ()
    lights: Annotated[tuple[_Lamp, ...], BeforeValidator(_as_list)] = ()
    collider: Text | None = None
    affordances: _Affordances = _Affordances()
    worldgraph: _Additions | None = None

    @property
    def lamps(self) -> tuple[Lamp, ...]:
        return tuple(Lamp(**dict(light)) for light in self.lights)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(Seat(seat.bbox, seat.yaw) for seat in self.affordances.sit)


def annotation_data(name: str, asset: Asset) -> dict[str, object]:
    seats = [{"bbox": _written_box(seat.box), "yaw": written(seat.yaw)} for seat in asset.seats]
    additions: dict[str, object] = {
        "format": ASSET_FORMAT,
        "category": asset.category,
        "estimated": asset.estimated,
        "synonyms": list(asset.synonyms),
        "elevation": written(asset.elevation),
        "surfaces": {surface.name: _written_box(surface) for surface in asset.surfaces},
        "use_space": [_written_box(box) for box in asset.use_space],
        "collision": asset.collision,
        "type": asset.physics.type != "static" and asset.physics.type,
    }
    numbers = {"mass": asset.physics.mass, "friction": asset.physics.friction}
    additions = {key: value for key, value in additions.items() if value}
    additions |= {key: value for key, value in numbers.items() if value is not None}
    data = {
        "name": name,
        "path": f"Object/{name}",
        "desc": asset.description,
        "tags": list(asset.tags),
        "face": asset.face,
        # To Arena, whatever has a box is an obstacle, however flat it is.
        "bounding_box": not asset.is_place and _written_box(asset.bounds),
        "lights": [_written_lamp(lamp) for lamp in asset.lamps],
        "affordances": seats and {"sit": seats},
        "worldgraph": additions,
    }
    return {key: value for key, value in data.items() if value}


def _written_box(box: Box) -> object:
    return written(list(zip(box.low, box.high, strict=True)))


def _written_lamp(lamp: Lamp) -> dict[str, object]:
    values = {key: getattr(lamp, key) for key in _Lamp.model_fields}
    return {key: written(value) for key, value in values.items() if value not in (None, "")}
