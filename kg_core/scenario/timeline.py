"""What a scenario makes happen, and when."""

from typing import Annotated, Self

from pydantic import ConfigDict, Discriminator, Field, PlainValidator, Tag, WithJsonSchema, model_validator

from geometry.layout.record import Record
from geometry.layout.scalars import Bare, Name, NonNegative, Positive, as_flag, as_text
from kg_core.scenario.atoms import Atom, AtomText, Equals


def as_field_value(raw: object) -> str:
    """Values travel as text. A bare `on` or `no` means what it does to Arena: true or false."""
    return as_text(raw.value if isinstance(raw, Bare) and isinstance(raw.value, bool) else raw)


def as_field_flag(text: str) -> bool:
    """What a written value means to a field that is true or false. Raises `ValueError` with the cause."""
    return text == "1" if text in ("0", "1") else as_flag(text)


FieldValue = Annotated[
    str, PlainValidator(as_field_value), WithJsonSchema({"type": ["string", "number", "boolean"]})
]


class Edge(Record):
    """A `when` written as a mapping."""

    model_config = ConfigDict(validate_by_name=True)

    entity: Name
    field: Name
    value: Annotated[FieldValue, Field(alias="is")]


class Write(Record):
    entity: Name
    field: Name
    value: FieldValue
    """A word, `true`, `false`, a number, or `<low>..<high>` for a number drawn from that range."""


class Stimulus(Record):
    agents: Annotated[tuple[Name, ...], Field(min_length=1)]
    need: Name
    intensity: NonNegative = 1.0


When = Annotated[
    Annotated[AtomText, Tag("<atom>")] | Annotated[Edge, Tag("<edge>")],
    Discriminator(lambda raw: "<edge>" if isinstance(raw, dict | Edge) else "<atom>"),
]


class Event(Record):
    at: NonNegative | None = None
    every: Positive | None = None
    when: When | None = None
    offset: NonNegative | None = None
    """When `every` first fires. Without it, one period in."""
    until: NonNegative | None = None
    set: tuple[Write, ...] = ()
    stimulus: tuple[Stimulus, ...] = ()

    @model_validator(mode="after")
    def _check(self) -> Self:
        self.require_one_of("at", "every", "when")
        if not self.set and not self.stimulus:
            raise ValueError("A timeline entry needs something to do: set or stimulus.")
        return self

    @property
    def first_time(self) -> float | None:
        """When it first fires. None for a `when`, which the clock does not decide."""
        if self.every is None:
            return self.at
        return self.every if self.offset is None else self.offset

    @property
    def trigger(self) -> Atom | None:
        """`when` in either of its forms. The event fires each time that this turns true."""
        when = self.when
        return Equals(when.entity, when.field, when.value) if isinstance(when, Edge) else when
