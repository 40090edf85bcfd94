"""How a world refers to an asset: a model, a material or a wall style."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated

from pydantic import PlainValidator, WithJsonSchema

from geometry.layout.record import AS_WRITTEN, written
from geometry.layout.scalars import FrozenMap, as_mapping, as_name, describe

DEFAULT_DOMAIN = "Common"
ASSET_TYPES = ("Object", "Human", "Material", "Wall", "Sound")


@dataclass(frozen=True, slots=True, order=True)
class AssetName:
    """Names the folder `assets/<domain>/<type>/<name>`. The key that holds it gives the type."""

    name: str
    domain: str = DEFAULT_DOMAIN

    def __str__(self) -> str:
        is_plain = self.domain == DEFAULT_DOMAIN and "/" not in self.name
        return self.name if is_plain else f"{self.domain}/{self.name}"

    def written(self) -> str:
        return str(self)


@dataclass(frozen=True, slots=True)
class Material:
    asset: AssetName
    modifiers: Mapping[str, object] = field(default_factory=FrozenMap)

    def written(self) -> str | list[object]:
        return [str(self.asset), written(self.modifiers)] if self.modifiers else str(self.asset)


def as_asset_name(raw: object) -> AssetName:
    return raw if isinstance(raw, AssetName) else _split(as_name(raw))


@lru_cache(maxsize=4096)
def _split(text: str) -> AssetName:
    parts = text.split("/")
    if any(part in ("", ".", "..") or "\\" in part for part in parts):
        raise ValueError(f"An asset is named Name or Domain/Name, not by a path; found {describe(text)}.")
    if len(parts) == 1:
        return AssetName(text)
    if len(parts) > 2 and parts[1] in ASSET_TYPES:
        del parts[1]
    return AssetName("/".join(parts[1:]), parts[0])


def as_material(raw: object) -> Material:
    match raw:
        case Material():
            return raw
        case bool():
            pass
        case str() | int() | AssetName():
            return Material(as_asset_name(raw))
        case [name] | [name, None]:
            return Material(as_asset_name(name))
        case [name, modifiers]:
            return Material(as_asset_name(name), as_mapping(modifiers))
    raise ValueError(f"A material is Name, Domain/Name or [Name, {{modifiers}}]; found {describe(raw)}.")


MATERIAL_FORMS = [
    {"type": "string"},
    {"type": "array", "prefixItems": [{"type": "string"}, {"type": "object"}], "minItems": 1, "maxItems": 2},
]

AssetRef = Annotated[AssetName, PlainValidator(as_asset_name), WithJsonSchema({"type": "string"})]
MaterialRef = Annotated[
    Material, PlainValidator(as_material), AS_WRITTEN, WithJsonSchema({"anyOf": MATERIAL_FORMS})
]
