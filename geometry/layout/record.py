"""The base of every mapping in Arena's files: frozen, closed to unknown keys, and able to write itself."""

from collections.abc import Mapping
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, PlainSerializer, model_validator

from geometry.pose import rounded

NUMBER_DECIMALS = 6


def show_defaults(schema: dict[str, Any], record: type[BaseModel]) -> None:
    """Puts each default into a JSON Schema as a file would have it."""
    for name, field in record.model_fields.items():
        if "default" in (key := schema["properties"].get(field.alias or name, {})):
            key["default"] = written(field.default)


class Record(BaseModel):
    """Fields are named and ordered as the file's keys are."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, json_schema_extra=show_defaults)

    older_keys: ClassVar[Mapping[str, str]] = {}
    """Other spellings of a key that are still read."""
    null_means_none: ClassVar[frozenset[str]] = frozenset()
    """Keys for which `null` is an answer. Any other key left empty counts as absent."""

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, raw: object) -> object:
        if not isinstance(raw, dict):
            return raw
        if None in raw.values():
            optional = cls.model_fields.keys() - cls.null_means_none
            raw = {key: value for key, value in raw.items() if value is not None or key not in optional}
        for older, current in cls.older_keys.items():
            if older in raw and current not in raw:
                raw = {current if key == older else key: value for key, value in raw.items()}
        return raw

    def states(self, field: str) -> bool:
        """Whether the author wrote this key, rather than leaving it to a default."""
        return field in self.model_fields_set

    def replace(self, **changes: object) -> Self:
        """A copy with some fields changed. The new values are trusted, not validated."""
        copy = self.model_copy(update=changes)
        for cached in copy.__dict__.keys() - type(self).model_fields.keys():
            del copy.__dict__[cached]
        return copy

    def inheriting(self, defaults: "Record") -> Self:
        """This record, with each key that it does not state taken from `defaults`."""
        missing = defaults.model_fields_set - self.model_fields_set
        return self.replace(**{field: getattr(defaults, field) for field in missing}) if missing else self

    def written(self, defaults: "Record | None" = None) -> dict[str, object]:
        """The canonical form as plain data: short forms, rounded numbers and no key that has its default."""
        data = {}
        for name, field in type(self).model_fields.items():
            value = getattr(self, name)
            inherited = defaults is not None and defaults.states(name)
            default = getattr(defaults, name) if inherited else field.default
            if self.states(name) and value != default and (plain := written(value)) != written(default):
                data[field.alias or name] = plain
        return data

    def require_one_of(self, *fields: str) -> None:
        """For validators: fails unless exactly one of `fields` has a value."""
        given = [field for field in fields if getattr(self, field) is not None]
        if len(given) != 1:
            found = " and ".join(given) if given else "none"
            raise ValueError(f"Give exactly one of {', '.join(fields[:-1])} or {fields[-1]}; found {found}.")


def written(value: object) -> object:
    """Any field's value as the plain data that goes into a file."""
    if hasattr(value, "written"):
        return value.written()
    if isinstance(value, Mapping):
        return {key: written(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [written(item) for item in value]
    if isinstance(value, float):
        return rounded(value, NUMBER_DECIMALS)
    return value


AS_WRITTEN = PlainSerializer(written, when_used="json")
"""For the types that pydantic cannot turn into JSON by itself."""
