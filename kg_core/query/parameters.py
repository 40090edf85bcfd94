"""From the values that a user gives for parameters to terms."""

import math
import numbers
import re
from collections.abc import Mapping
from contextlib import suppress

from pyoxigraph import Literal, NamedNode

from kg_core.ids import Id
from kg_core.literals import to_literal
from kg_core.query.binding import Constant
from kg_core.query.catalogue import NamedQuery, Parameter
from kg_core.query.errors import QueryError
from kg_core.query.names import Names
from kg_core.query.results import Iri
from kg_core.query.tokens import variables
from ontology.spelling import spelling_or_choices
from ontology.vocabulary import Vocabulary

_INTEGER = re.compile(r"[-+]?\d{1,18}", re.ASCII)
_REAL = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", re.ASCII)


class Typed(str):
    """A value from a command line, where only its looks tell a number from text."""


def terms_for_named(query: NamedQuery, given: Mapping[str, object], names: Names) -> dict[str, Constant]:
    _require_known(given, list(query.parameters), f"The query '{query.name}' has no parameter")
    terms = {}
    for name, parameter in query.parameters.items():
        value = parameter.default if given.get(name) is None else given[name]
        if value is not None:
            terms[name] = _typed(parameter, value, names)
        elif parameter.is_required:
            raise QueryError(f"The query '{query.name}' needs {parameter}. {parameter.comment}")
    return terms


def terms_for_text(text: str, given: Mapping[str, object], names: Names) -> dict[str, Constant]:
    _require_known(given, variables(text) if given else [], "The query has no variable")
    return {name: _guessed(name, value, names) for name, value in given.items() if value is not None}


def _require_known(given: Mapping[str, object], known: list[str], complaint: str) -> None:
    for name in given:
        if name not in known:
            raise QueryError(f"{complaint} '{name}'.{spelling_or_choices(name, known)}")


def _typed(parameter: Parameter, value: object, names: Names) -> Constant:
    if isinstance(value, Literal | NamedNode):
        value = Iri(value.value) if isinstance(value, NamedNode) else value.value
    if parameter.type == "number":
        if (number := _number(value)) is None:
            raise QueryError(f"The parameter '{parameter.name}' is a number; found '{value}'.")
        return to_literal(number)
    if parameter.type == "text":
        return _text(parameter.name, str(value))
    kind = Vocabulary.of().kinds.get(parameter.type)
    if kind and kind.auto:
        # A role needs no declaring, so it goes by its name, which also holds in every world at once.
        name = value.name if isinstance(value, Iri) else str(value).removeprefix(f"{kind.name}:")
        return _text(parameter.name, name)
    return names.entity(value if isinstance(value, str) else str(value), kind.name if kind else None)


def _guessed(name: str, value: object, names: Names) -> Constant:
    if isinstance(value, Literal | NamedNode):
        return value
    if isinstance(value, Typed):
        if len(value) > 1 and value[0] == value[-1] == '"':
            return _text(name, value[1:-1])
        value = {"true": True, "false": False}.get(value, value if _number(value) is None else _number(value))
    if isinstance(value, bool):
        return Literal(value)
    if isinstance(value, str):
        entity = Id.parse(names.without_world(value))
        if entity and entity.kind in names.kinds:
            return names.entity(value, None)
        return names.iri(value) or _text(name, value)
    if (number := _number(value)) is None:
        raise QueryError(f"The parameter '{name}' must be text, a finite number or a bool; found {value!r}.")
    return to_literal(number)


def _number(value: object) -> int | float | None:
    if isinstance(value, str) and _REAL.fullmatch(value.strip()):
        value = int(value) if _INTEGER.fullmatch(value.strip()) else float(value)
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        return None
    if isinstance(value, numbers.Integral):
        return int(value)
    return float(value) if math.isfinite(value) else None


def _text(name: str, value: str) -> Literal:
    with suppress(TypeError, ValueError):
        return Literal(str(value))
    raise QueryError(f"The parameter '{name}' is not valid Unicode text.")
