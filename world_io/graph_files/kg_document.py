"""The typed contents of Arena's `kg.yaml`."""

import math
from collections.abc import Mapping
from typing import Annotated, Final, Literal

from pydantic import BeforeValidator, Field, PlainValidator, WithJsonSchema

from geometry.layout.record import Record
from geometry.layout.scalars import Bare, Flag, Name, Scalar, as_name, describe
from kg_core.ids import Id

KG_FORMAT: Final = "arena-kg/1"


def _as_id(raw: object) -> Id:
    if (parsed := Id.parse(as_name(raw)) if isinstance(raw, str) else None) is None:
        raise ValueError(f"An id is <kind>:<name>, such as room:lobby; found {describe(raw)}.")
    return parsed


def _as_scalar(raw: object) -> Scalar:
    """A bare word stays one: the word that it is the value of decides what it means."""
    if not isinstance(raw, str | int | float):
        raise ValueError(f"Expected text, a number, true or false; found {describe(raw)}.")
    # A digest such as 12e45678 overflows as a number, but is read as text.
    if isinstance(raw, Bare) and not math.isfinite(raw.value) and not raw.isalnum():
        raise ValueError(f"Expected a finite number, found {raw}.")
    return raw


EntityId = Annotated[Id, PlainValidator(_as_id), WithJsonSchema({"type": "string", "pattern": "^[^:]+:.+$"})]
Plain = Annotated[
    Scalar, PlainValidator(_as_scalar), WithJsonSchema({"type": ["string", "number", "boolean"]})
]


def _without_empty(raw: object) -> object:
    """A key left empty counts as absent, as it does in every record."""
    return {key: value for key, value in raw.items() if value is not None} if isinstance(raw, dict) else raw


Values = Annotated[Mapping[str, Plain], BeforeValidator(_without_empty)]
_NONE: Mapping[str, Scalar] = {}


class EntityEntry(Record):
    id: EntityId
    props: Values = _NONE


class FactEntry(Record):
    subject: EntityId
    verb: Name
    object: Plain
    params: Values = _NONE
    source: Literal["generated", "derived"] = "generated"


class ConstraintEntry(Record):
    id: Name
    kind: Name
    scope: tuple[EntityId, ...]
    params: Values = _NONE
    hard: Flag = True


class GraphDocument(Record):
    format: Literal["arena-kg/1"]
    uses: Annotated[tuple[Name, ...], Field(min_length=1)]
    entities: tuple[EntityEntry, ...] = ()
    facts: tuple[FactEntry, ...] = ()
    constraints: tuple[ConstraintEntry, ...] = ()
