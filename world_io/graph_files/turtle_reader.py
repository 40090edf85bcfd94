"""Parses Turtle, keeping the line of every triple."""

import io
import re
from collections.abc import Mapping
from typing import NamedTuple

import pyoxigraph
from pyoxigraph import RdfFormat, Triple

from kg_core.findings import Finding, InvalidWorldError, Source, error
from ontology.namespaces import PREFIXES
from ontology.spelling import did_you_mean
from ontology.vocabulary import Vocabulary
from world_io.disk.limits import MAX_NESTING
from world_io.disk.text import decode

_POSITION = re.compile(r"^Parser error (?:at|between) .*?\d+: ")
_UNDECLARED = re.compile(r"The prefix (\S*): has not been declared")
_OPEN_STRING = "Line jumps are not allowed"
_DECLARATION = re.compile(r"^[ \t]*@?prefix\s+(\S*):", re.IGNORECASE | re.MULTILINE)

_TERM_BRACKETS = re.compile(r"""<<|>>|<[^<>\s]*>|#.*|"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'""")
"""It matches IRIs, comments and strings too, so as to pass over the brackets in them."""


class Turtle(NamedTuple):
    sources: dict[Triple, Source]
    prefixes: Mapping[str, str]


class _LineFeed(io.RawIOBase):
    """Hands over a line at a time. The parser streams, so it is never further on than its last triple."""

    def __init__(self, text: str) -> None:
        self._stream = io.BytesIO(text.encode())
        self._ended = True
        self.line = 0

    def read(self, size: int = -1, /) -> bytes:
        chunk = self._stream.readline(size)
        self.line += bool(self._ended and chunk)
        self._ended = chunk.endswith(b"\n")
        return chunk


def parse_turtle(data: bytes, file: str, base: str, findings: list[Finding]) -> Turtle:
    """Raises `InvalidWorldError` with the first syntax error of each broken statement."""
    text = decode(data, file, findings)
    _refuse_deep_terms(text, file)
    feed, lines = _LineFeed(text), text.split("\n")
    parser = pyoxigraph.parse(feed, RdfFormat.TURTLE, base_iri=base, rename_blank_nodes=True)  # type: ignore[arg-type]
    sources: dict[Triple, Source] = {}
    mistakes: dict[str, Finding] = {}
    declared, recovering_until = _DECLARATION.findall(text), 0
    while True:
        try:
            sources.setdefault(next(parser).triple, Source(file, feed.line))
        except StopIteration:
            break
        except SyntaxError as problem:
            line = min(problem.lineno or feed.line, len(lines))
            if line > recovering_until:
                message, recovering_until = _explain(problem, declared), _statement_end(lines, line)
                key = message if _UNDECLARED.search(problem.msg) else str(line)
                mistakes.setdefault(key, error("turtle-syntax", message, Source(file, line)))
            if _OPEN_STRING in problem.msg:  # From here on, every quote would be read the wrong way round.
                break
    if mistakes:
        raise InvalidWorldError(mistakes.values())
    return Turtle(sources, parser.prefixes)


def _refuse_deep_terms(text: str, file: str) -> None:
    """The parser recurses on triples within triples, and too many would end the process."""
    depth = 0
    for token in _TERM_BRACKETS.finditer(text) if text.count("<<") > MAX_NESTING else ():
        depth = max(0, depth + {"<<": 1, ">>": -1}.get(token.group(), 0))
        if depth > MAX_NESTING:
            at = Source(file, text.count("\n", 0, token.start()) + 1)
            message = f"Triples are nested more than {MAX_NESTING} deep."
            raise InvalidWorldError([error("limit-exceeded", message, at)])


def _statement_end(lines: list[str], line: int) -> int:
    """Errors up to here only echo the first: the parser is looking for the next statement."""
    return next((n for n in range(line, len(lines) + 1) if lines[n - 1].rstrip().endswith(".")), len(lines))


def _explain(problem: SyntaxError, declared: list[str]) -> str:
    if _OPEN_STRING in problem.msg:
        return "This is not valid Turtle: a string is not closed on its line."
    if not (undeclared := _UNDECLARED.search(problem.msg)):
        cause = _POSITION.sub("", problem.msg).rstrip(".")
        return f"This is not valid Turtle, at column {problem.offset}: {cause}."
    prefix = undeclared.group(1)
    iri = f"#{prefix}/" if prefix in {*Vocabulary.of().kinds, "con"} else PREFIXES.get(prefix)
    advice = f" Add: @prefix {prefix}: <{iri}> ." if iri else did_you_mean(prefix, declared)
    return f"The prefix '{prefix}:' is not declared.{advice}"
