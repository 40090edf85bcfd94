"""The scalar and free-form values that records are made of, with the forms people write them in."""

import math
import re
from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import AfterValidator, PlainValidator, WithJsonSchema
from pydantic_core import CoreSchema, core_schema

from geometry.layout.record import AS_WRITTEN, NUMBER_DECIMALS

LARGEST_NUMBER = 1e9

_DECIMAL_COMMA = re.compile(r"[-+]?\d+,\d+")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f\ufffe\uffff]")
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

Scalar = str | float | int | bool


class Bare(str):
    """An unquoted word such as `on` or `007`, which is a name in one place and a value in another."""

    value: bool | int | float

    def __new__(cls, text: str, value: bool | int | float) -> Self:
        word = super().__new__(cls, text)
        word.value = value
        return word

    def __getnewargs__(self) -> tuple[str, bool | int | float]:  # type: ignore[override]
        return (str(self), self.value)


class FrozenMap(dict[str, object]):
    """A mapping that can sit in a hashed record. It is never changed once made."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> CoreSchema:
        return core_schema.dict_schema()


def describe(raw: object) -> str:
    """A value as a message shows it."""
    if isinstance(raw, Mapping):
        return "a mapping"
    if isinstance(raw, list | tuple):
        return f"a list of {len(raw)}"
    if isinstance(raw, str):
        return repr(raw if len(raw) <= 40 else f"{raw[:40]}...")
    return "nothing" if raw is None else str(raw).lower()


def as_number(raw: object) -> float:
    if type(raw) is float and -LARGEST_NUMBER <= raw <= LARGEST_NUMBER:
        return raw
    value = raw.value if isinstance(raw, Bare) else raw
    if isinstance(value, str) and _DECIMAL_COMMA.fullmatch(value):
        raise ValueError(f"'{value}' has a decimal comma. Write {value.replace(',', '.')}.")
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise ValueError(f"Expected a number, found {describe(raw)}.")
    try:
        number = float(value)
    except (ValueError, OverflowError):
        raise ValueError(f"Expected a number, found {describe(raw)}.") from None
    if not math.isfinite(number):
        raise ValueError(f"Expected a finite number, found {'NaN' if math.isnan(number) else 'infinity'}.")
    if abs(number) > LARGEST_NUMBER:
        raise ValueError(f"{number:g} is beyond the limit of {LARGEST_NUMBER:g}.")
    return number


def as_integer(raw: object) -> int:
    number = as_number(raw)
    if not number.is_integer():
        raise ValueError(f"Expected a whole number, found {describe(raw)}.")
    return int(number)


def as_flag(raw: object) -> bool:
    if isinstance(raw, bool):
        return raw
    if isinstance(raw, str) and raw.lower() in _TRUTH:
        return _TRUTH[raw.lower()]
    raise ValueError(f"Expected true or false, found {describe(raw)}.")


def as_text(raw: object) -> str:
    if isinstance(raw, bool):
        return str(raw).lower()
    if isinstance(raw, str | int | float):
        return str(raw)
    raise ValueError(f"Expected text, found {describe(raw)}.")


def as_name(raw: object) -> str:
    name = as_text(raw)
    if not name.strip():
        raise ValueError("A name cannot be empty.")
    if _CONTROL_CHARACTER.search(name):
        raise ValueError(f"The name {describe(name)} holds a line break or another control character.")
    return name


def as_value(raw: object) -> object:
    """Free-form data, frozen. A bare word means what it does to Arena: `no` is false."""
    if isinstance(raw, Bare):
        raw = raw.value
    if isinstance(raw, Mapping):
        return as_mapping(raw)
    if isinstance(raw, list | tuple):
        return tuple(as_value(item) for item in raw)
    if isinstance(raw, float) and math.isnan(raw):
        raise ValueError("Expected a number, found NaN.")
    if raw is None or isinstance(raw, str | int | float):
        return raw
    raise ValueError(f"Expected plain data, found {describe(raw)}.")


def as_mapping(raw: object) -> Mapping[str, object]:
    if not isinstance(raw, Mapping):
        raise ValueError(f"Expected a mapping, found {describe(raw)}.")
    return FrozenMap({as_text(key): as_value(value) for key, value in raw.items()})


def within(low: float, high: float = math.inf) -> AfterValidator:
    """Requires `low <= number <= high`."""

    def check(number: float) -> float:
        if not low <= number <= high:
            bounds = f"at least {low:g}" if high == math.inf else f"from {low:g} to {high:g}"
            raise ValueError(f"Expected a number {bounds}, found {number:g}.")
        return number

    return AfterValidator(check)


def _positive(number: float) -> float:
    if round(number, NUMBER_DECIMALS) <= 0:  # Any smaller, and it would be written back as 0.
        raise ValueError(f"Expected a number above 0, found {number:g}.")
    return number


_WORD_SCHEMA = WithJsonSchema({"type": ["string", "number", "boolean"]})

Number = Annotated[float, PlainValidator(as_number), WithJsonSchema({"type": "number"})]
Integer = Annotated[int, PlainValidator(as_integer), WithJsonSchema({"type": "integer"})]
Positive = Annotated[
    Number, AfterValidator(_positive), WithJsonSchema({"type": "number", "exclusiveMinimum": 0})
]
NonNegative = Annotated[Number, within(0), WithJsonSchema({"type": "number", "minimum": 0})]
Fraction = Annotated[Number, within(0, 1), WithJsonSchema({"type": "number", "minimum": 0, "maximum": 1})]
Flag = Annotated[bool, PlainValidator(as_flag), WithJsonSchema({"type": "boolean"})]
Text = Annotated[str, PlainValidator(as_text), _WORD_SCHEMA]
Name = Annotated[str, PlainValidator(as_name), _WORD_SCHEMA]
FreeValue = Annotated[object, PlainValidator(as_value), WithJsonSchema({})]
FreeMapping = Annotated[
    Mapping[str, object], PlainValidator(as_mapping), AS_WRITTEN, WithJsonSchema({"type": "object"})
]
