"""Builds data from libyaml's events.

PyYAML's own loaders lose line numbers, let a repeated key win, and have no bound on nesting or aliases.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from kg_core.findings import Finding, InvalidWorldError, Source, error, warning
from world_io.disk.limits import MAX_ALIAS_VALUES, MAX_NESTING
from world_io.disk.text import decode
from world_io.yaml_files.nodes import Map, Seq, at_path
from world_io.yaml_files.scalars import resolve

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_STANDARD = "tag:yaml.org,2002:"
_PLAIN_TAGS = {_STANDARD + name for name in ("int", "float", "bool", "null", "seq", "map", "python/tuple")}
_TEXT_TAGS = {"!", f"{_STANDARD}str"}
_FORBIDDEN_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_TIGHT_THEN_LOOSE = re.compile(r"\[\s*(?=[^]]*\d,\d)(?=[^]]*,\s)[-\d,\s]+]")

_NEGATION = re.compile(r":\s+(![^\s,}\]]+)")

_TOO_DEEP = f"Values are nested more than {MAX_NESTING} deep."
_WHOLE_PART = re.compile(r":\s+([-+]?\d+),\Z")


def parse_yaml(data: bytes, file: str, findings: list[Finding]) -> object:
    """The one document of a YAML or JSON file, made of `Map`s, `Seq`s and scalars.

    Mistakes that reading can go on from are added to `findings`. Others raise `InvalidWorldError`.
    """
    text = decode(data, file, findings)
    if bad := _FORBIDDEN_CHARACTER.search(text):
        at = Source(file, text.count("\n", 0, bad.start()) + 1)
        message = f"The control character U+{ord(bad.group()):04X} is not allowed in YAML."
        raise InvalidWorldError([error("yaml-syntax", message, at)])
    loader = _Loader(text)
    composer = _Composer(loader, text, file, findings)
    try:
        return composer.document()
    except yaml.MarkedYAMLError as problem:
        if "nesting depth" in (problem.problem or ""):  # Some builds of libyaml look ahead, and object first.
            at = Source(file, problem.problem_mark.line + 1 if problem.problem_mark else 1)
            raise InvalidWorldError([error("limit-exceeded", _TOO_DEEP, at)]) from None
        line, cause = _syntax_cause(problem, text.split("\n"))
        finding = error("yaml-syntax", at_path(composer.path, cause), Source(file, line))
        raise InvalidWorldError([finding]) from None
    finally:
        loader.dispose()


class _Anchored(NamedTuple):
    value: object
    size: int
    depth: int


class _Composer:
    def __init__(self, loader: Any, text: str, file: str, findings: list[Finding]) -> None:
        self._next = loader.get_event
        self._text, self._file, self._findings = text, file, findings
        self.path: list[str | int] = []
        self._anchors: dict[str, _Anchored] = {}
        self._values = self._alias_values = self._deepest = 0

    def document(self) -> object:
        documents: list[object] = []
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.DocumentStartEvent) and (data := self._value(self._next())) is not None:
                if documents:
                    raise self._refusal("yaml-syntax", "A second document starts here. Keep only one.", event)
                documents.append(data)
        return documents[0] if documents else None

    def _value(self, event: Any) -> object:
        kind, before = type(event), self._values
        self._values += 1
        if kind is yaml.AliasEvent:
            return self._alias(event)
        if event.tag is not None and event.tag not in _PLAIN_TAGS | _TEXT_TAGS:
            is_negation = kind is yaml.ScalarEvent and not event.value and event.tag.startswith("!")
            message = _needs_quotes(event.tag) if is_negation else f"The tag {event.tag} is not plain data."
            raise self._refusal("yaml-syntax", message, event)
        value: object
        deepest_outside, self._deepest = self._deepest, len(self.path)
        if kind is yaml.ScalarEvent:
            value = resolve(event.value) if event.implicit[0] or event.tag in _PLAIN_TAGS else event.value
        else:
            self._reach(len(self.path) + 1, event)
            value = self._mapping(event) if kind is yaml.MappingStartEvent else self._sequence(event)
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(
                value, self._values - before, self._deepest - len(self.path)
            )
        self._deepest = max(self._deepest, deepest_outside)
        return value

    def _reach(self, depth: int, event: Any) -> None:
        self._deepest = max(self._deepest, depth)
        if depth > MAX_NESTING:
            self.path.clear()
            raise self._refusal("limit-exceeded", _TOO_DEEP, event)

    def _alias(self, event: Any) -> object:
        if event.anchor not in self._anchors:
            raise self._refusal("yaml-syntax", f"No complete value is anchored as &{event.anchor}.", event)
        value, size, depth = self._anchors[event.anchor]
        self._reach(len(self.path) + depth, event)
        self._values += size
        self._alias_values += size
        if self._alias_values > MAX_ALIAS_VALUES:
            message = f"Aliases expand to more than {MAX_ALIAS_VALUES:,} values."
            raise self._refusal("limit-exceeded", message, event)
        return value

    def _sequence(self, start: Any) -> Seq:
        items = Seq(self._file, start.start_mark.line + 1)
        self.path.append(0)
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            self.path[-1] = len(items)
            items.lines.append(event.start_mark.line + 1)
            items.append(self._value(event))
        self.path.pop()
        # At any other length, the split numbers make no position or pose, and that is an error.
        if len(items) in (3, 6) and (suspect := _TIGHT_THEN_LOOSE.match(self._text, start.start_mark.index)):
            message = at_path(
                self.path, f"{suspect.group()} reads as {len(items)} numbers. Is a comma a decimal comma?"
            )
            mend = "Write decimals with a point, and put a space after every comma."
            self._findings.append(
                warning("decimal-comma", message, Source(self._file, items.line), mend=mend)
            )
        return items

    def _mapping(self, start: Any) -> Map:
        mapping = Map(self._file, start.start_mark.line + 1)
        merged: list[Map] = []
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key, line = self._key(event), event.start_mark.line + 1
            self.path.append(key)
            value = self._value(self._next())
            if key == "<<" and not getattr(event, "style", None):
                merged += self._merge_sources(value, event)
            elif value is None and key.isdecimal() and (whole := self._whole_part_before(event)):
                message = f"'{whole},{key}' has a decimal comma. Write {whole}.{key}."
                path = [*self.path[:-1], *list(mapping)[-1:]]
                self._findings.append(
                    error("invalid-value", at_path(path, message), Source(self._file, line))
                )
            elif key in mapping:
                message = at_path(
                    self.path, f"This key is repeated. It is also on line {mapping.lines[key]}."
                )
                self._findings.append(error("repeated-key", message, Source(self._file, line)))
            else:
                mapping[key], mapping.lines[key] = value, line
            self.path.pop()
        for source in merged:
            for key, value in source.items():
                if key not in mapping:
                    mapping[key], mapping.lines[key] = value, source.lines[key]
        return mapping

    def _whole_part_before(self, event: Any) -> str | None:
        """YAML reads `{height: 2,5}` as a height of 2 and a key 5."""
        start = event.start_mark.index
        found = _WHOLE_PART.search(self._text, max(0, start - 20), start)
        return found.group(1) if found else None

    def _key(self, event: Any) -> str:
        if type(event) is yaml.ScalarEvent and not event.anchor:
            return str(event.value)
        key = self._value(event)
        if isinstance(key, Map | Seq):
            raise self._refusal("yaml-syntax", "A key must be a word, not a list or a mapping.", event)
        return str(key)

    def _merge_sources(self, value: object, event: Any) -> Iterator[Map]:
        for source in value if isinstance(value, Seq) else [value]:
            if not isinstance(source, Map):
                raise self._refusal("yaml-syntax", "Only mappings can be merged with <<.", event)
            yield source

    def _refusal(self, code: str, message: str, event: Any) -> InvalidWorldError:
        at = Source(self._file, event.start_mark.line + 1)
        return InvalidWorldError([error(code, at_path(self.path, message), at)])


def _syntax_cause(problem: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, str]:
    # A line without its colon is only noticed on the next one.
    lacks_colon = "simple key" in (problem.context or "")
    mark = problem.context_mark if lacks_colon else problem.problem_mark or problem.context_mark
    line = min(mark.line + 1 if mark else 1, len(lines))
    if "\t" in _indent(lines[line - 1]):
        cause = "The line is indented with a tab. YAML allows only spaces."
    elif pasted := [n for n, text in enumerate(lines[:line], 1) if "\xa0" in _indent(text)]:
        # YAML takes the space for the start of a key, and may only object some lines later.
        line, cause = pasted[0], "The line is indented with a no-break space. Use ordinary spaces."
    elif "tag" in (problem.context or "") and (negation := _NEGATION.search(lines[line - 1])):
        cause = _needs_quotes(negation.group(1))
    elif lines[line - 1].startswith(("<<<<<<<", "=======", ">>>>>>>")):
        cause = "The file has an unresolved merge conflict."
    elif lines[line - 1].startswith("```"):
        cause = "The text is wrapped in a Markdown code fence. Remove the lines that start with ```."
    elif spaced := [n for n in (line - 1, line) if n and ":\xa0" in lines[n - 1]]:
        line, cause = spaced[0], "A no-break space follows the colon. Use an ordinary space."
    else:
        cause = f"This is not valid YAML: {problem.problem}"
        begun = problem.context_mark.line + 1 if problem.context_mark else line
        if problem.context and begun != line:
            cause += f", {problem.context} that starts on line {begun}"
        cause += "."
    return line, cause


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t\xa0-"))]


def _needs_quotes(word: str) -> str:
    return f'YAML reads a leading ! as a tag. Write "{word}", in quotes.'
