"""Turns read data into a record, and each way in which it fails into a finding with its line."""

import re
from collections.abc import Iterator, Sequence
from typing import TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from geometry.layout.scalars import describe
from kg_core.findings import Finding, error
from ontology.spelling import closest, did_you_mean, spelling_or_choices
from world_io.yaml_files.nodes import DataPath, at_path, locate

R = TypeVar("R", bound=BaseModel)

_UNION_TAG = re.compile(r"<\w+>")
"""How a tagged union names its branches, so that they can be told from keys."""


def validate(record: type[R], data: object, file: str, findings: list[Finding]) -> R | None:
    """The record, or None once every mistake has been added to `findings`."""
    try:
        return record.model_validate(data)
    except ValidationError as failure:
        problems = _without_echoes(failure.errors(include_url=False))
    misspelt = {
        (*problem["loc"][:-1], closest(str(problem["loc"][-1]), _keys_at(record, problem["loc"][:-1])))
        for problem in problems
        if problem["type"] == "extra_forbidden"
    }
    for problem in problems:
        if not (problem["type"] == "missing" and problem["loc"] in misspelt):
            path = path_of(problem["loc"])
            if problem["type"] == "extra_forbidden" and _UNION_TAG.fullmatch(str(problem["loc"][-1])):
                path.append(problem["loc"][-1])  # A template's <placeholder>, which only looks like a tag.
            code, message = _explain(record, problem, path)
            findings.append(error(code, message, locate(data, path, file)))
    return None


def path_of(location: DataPath) -> list[str | int]:
    """Where in the data a location of pydantic's lies."""
    return [step for step in location if not _UNION_TAG.fullmatch(str(step))]


def _without_echoes(problems: list[ErrorDetails]) -> list[ErrorDetails]:
    """pydantic also calls a list too short when its items are wrong."""
    parents = {problem["loc"][:n] for problem in problems for n in range(len(problem["loc"]))}
    return [
        problem for problem in problems if not (problem["type"] == "too_short" and problem["loc"] in parents)
    ]


def _explain(record: type[BaseModel], problem: ErrorDetails, path: DataPath) -> tuple[str, str]:
    found, context = problem["input"], problem.get("ctx", {})
    match problem["type"]:
        case "extra_forbidden":
            key = str(path[-1])
            advice = spelling_or_choices(key, _keys_at(record, problem["loc"][:-1]))
            return "unknown-key", at_path(path[:-1], f"Unknown key '{key}'.{advice}")
        case "missing" if isinstance(path[-1], str):
            return "missing-key", at_path(path[:-1], f"The key '{path[-1]}' is missing.")
        case "missing":
            return "invalid-value", at_path(path[:-1], f"The list is too short; found {describe(found)}.")
        case "value_error":
            cause = str(context["error"])
        case "literal_error":
            choices = re.findall(r"'([^']*)'", context["expected"])
            cause = (
                f"Expected {context['expected']}; found {describe(found)}.{did_you_mean(str(found), choices)}"
            )
        case "model_type" | "dict_type" | "model_attributes_type":
            cause = f"Expected a mapping of keys to values, found {describe(found)}."
        case "tuple_type" | "list_type":
            cause = f"Expected a list, found {describe(found)}."
        case "too_short":
            cause = f"Expected a list of at least {context['min_length']}, found {describe(found)}."
        case "too_long":
            cause = f"Expected a list of at most {context['max_length']}, found {describe(found)}."
        case _:
            cause = f"{problem['msg']}; found {describe(found)}."
    return "invalid-value", at_path(path, cause)


def _keys_at(record: type[BaseModel], location: Sequence[str | int]) -> list[str]:
    """The keys of the record that lies at a location of pydantic's."""
    records = [record]
    for step in location:
        if isinstance(step, str) and _UNION_TAG.fullmatch(step):
            records = [known for known in records if f"<{known.__name__.lower()}>" == step] or records
        elif isinstance(step, str):
            fields = [f for known in records for n, f in known.model_fields.items() if step in (n, f.alias)]
            records = [inner for field in fields for inner in _records_in(field.annotation)] or records
    return list(dict.fromkeys(f.alias or n for known in records for n, f in known.model_fields.items()))


def _records_in(annotation: object) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _records_in(argument)
