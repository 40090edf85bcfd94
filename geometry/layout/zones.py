"""Zones, with their floors and ceilings, and walls as they are written."""

from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self

import shapely
from pydantic import BeforeValidator, ConfigDict, Field, PlainValidator, WithJsonSchema, model_validator

from geometry.layout.asset_names import (
    MATERIAL_FORMS,
    AssetName,
    AssetRef,
    Material,
    MaterialRef,
    as_material,
)
from geometry.layout.coordinates import Position, Ring
from geometry.layout.lights import Rig
from geometry.layout.record import AS_WRITTEN, Record, written
from geometry.layout.scalars import Flag, Name, Positive, as_value, describe
from geometry.layout.semantics import Semantic, semantics_of
from geometry.pose import XY

DEFAULT_FLOOR = Material(AssetName("Concrete_Smooth"))
DEFAULT_WALL_MATERIAL = Material(AssetName("Marble"))


class WallStyle(Record):
    """A wall asset or an inline material. With neither, the world's default applies."""

    model_config = ConfigDict(json_schema_extra={"not": {"required": ["kind", "material"]}})

    kind: AssetRef | None = None
    material: MaterialRef | None = None

    @model_validator(mode="after")
    def _check_style(self) -> Self:
        if self.kind and self.material:
            raise ValueError("A wall takes kind or material, not both.")
        return self

    def styled(self, default: "WallStyle") -> Self:
        if self.kind or self.material:
            return self
        material = None if default.kind else default.material or DEFAULT_WALL_MATERIAL
        return self.replace(kind=default.kind, material=material)

    def written(self, defaults: Record | None = None) -> dict[str, object]:
        data = super().written()
        style = {key: data.pop(key) for key in ("kind", "material") if key in data}
        default = WallStyle().styled(defaults if isinstance(defaults, WallStyle) else WallStyle())
        return data if (self.kind, self.material) == (default.kind, default.material) else data | style


class Wall(WallStyle):
    path: Annotated[tuple[Position, ...], Field(min_length=2)]
    closed: Flag = False


class Outline(WallStyle):
    """A wall along every edge of a zone, but for those shared with the `open_to` zones."""

    outline: Annotated[Flag, WithJsonSchema({"const": True})] = True
    open_to: tuple[Name, ...] = ()

    @model_validator(mode="after")
    def _check_outline(self) -> Self:
        if not self.outline:
            raise ValueError("For a zone without walls write 'walls: false', not 'outline: false'.")
        return self


def _switched(raw: object, *, on: tuple[object, ...], forms: str) -> object:
    """A part that may be given in full, or just be switched on or off."""
    if isinstance(raw, dict | Record):
        return raw
    value = as_value(raw)
    if value is None or value is False:
        return None
    if value is True or value in on:
        return {}
    raise ValueError(f"Expected {forms}; found {describe(raw)}.")


OptionalRig = Annotated[
    Rig | None,
    BeforeValidator(
        lambda raw: _switched(raw, on=(), forms="true, false or a mapping"),
        json_schema_input_type=Rig | bool | None,
    ),
]


class Ceiling(Record):
    null_means_none: ClassVar[frozenset[str]] = frozenset({"lights"})

    height: Positive | None = None
    """The top, in metres. Without one, the ceiling rests on the walls."""
    material: MaterialRef = Material(AssetName("Concrete_Smooth"))
    cast_shadows: Flag = False
    lights: OptionalRig = None


def _as_floor(raw: object) -> Material | None:
    value = raw if isinstance(raw, Material) else as_value(raw)
    if isinstance(value, bool):
        return DEFAULT_FLOOR if value else None
    return as_material(raw)


Floor = Annotated[
    Material | None,
    PlainValidator(_as_floor),
    AS_WRITTEN,
    WithJsonSchema({"anyOf": [*MATERIAL_FORMS, {"type": "boolean"}]}),
]
OptionalCeiling = Annotated[
    Ceiling | None,
    BeforeValidator(
        lambda raw: _switched(raw, on=(), forms="true, false or a mapping"),
        json_schema_input_type=Ceiling | bool | None,
    ),
]
OptionalOutline = Annotated[
    Outline | None,
    BeforeValidator(
        lambda raw: _switched(raw, on=("outline",), forms="outline, false or a mapping"),
        json_schema_input_type=Outline | Literal["outline"] | bool | None,
    ),
]


class Surfaces(Record):
    """What a zone inherits from the world's defaults."""

    null_means_none: ClassVar[frozenset[str]] = frozenset({"ceiling"})

    floor: Floor = DEFAULT_FLOOR
    ceiling: OptionalCeiling = Ceiling()

    def written_surfaces(self, defaults: "Surfaces") -> dict[str, object]:
        data: dict[str, object] = {}
        # Revisions of Arena differ on the built-in floor, so a stated one is never left out for matching it.
        if self.states("floor") and not (defaults.states("floor") and self.floor == defaults.floor):
            data["floor"] = written(self.floor) or False
        if not self.states("ceiling"):
            return data
        if self.ceiling and (keys := self.ceiling.written(defaults.ceiling)):
            data["ceiling"] = keys
        elif bool(self.ceiling) != bool(defaults.ceiling):
            data["ceiling"] = bool(self.ceiling)
        return data


class Zone(Surfaces):
    name: Name
    polygon: Ring = ()
    walls: OptionalOutline = None
    semantics: Annotated[tuple[Semantic, ...], semantics_of("zone")] = ()

    @property
    def corners(self) -> list[XY]:
        return [point.xy for point in self.polygon]

    @cached_property
    def shape(self) -> shapely.Polygon | shapely.MultiPolygon:
        """The floor, as a valid geometry. It is empty if the polygon encloses nothing."""
        if len(self.polygon) < 3:
            return shapely.Polygon()
        polygon: shapely.Polygon = shapely.polygons(self.corners)
        if polygon.is_valid:
            return polygon
        mended = shapely.make_valid(polygon, method="structure", keep_collapsed=False)
        return mended if isinstance(mended, shapely.Polygon | shapely.MultiPolygon) else shapely.Polygon()

    def written_under(self, surfaces: Surfaces, style: WallStyle) -> dict[str, object]:
        """The canonical form in a world with these defaults."""
        data: dict[str, object] = {"name": self.name}
        if self.polygon:
            data["polygon"] = written(self.polygon)
        data |= self.written_surfaces(surfaces)
        if self.walls:
            keys = self.walls.written(style)
            data["walls"] = {"outline": True} | keys if keys else "outline"
        if self.semantics:
            data["semantics"] = written(self.semantics)
        return data
