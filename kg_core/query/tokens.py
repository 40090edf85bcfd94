"""Splits SPARQL or Turtle into tokens. It is no parser: it only tells words from strings and comments."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

_TOKEN = re.compile(
    "|".join(
        (
            r"(?P<comment>#[^\n]*)",
            r'(?P<string>"""(?:\\.|[^\\])*?"""|' + r"'''(?:\\.|[^\\])*?'''|"
            r'"(?:\\.|[^"\\\n])*"|' + r"'(?:\\.|[^'\\\n])*')",
            r'(?P<iri><(?!=?[?$])[^<>"{}|^`\s]*>)',
            r"(?P<variable>[?$]\w+)",
            r"(?P<language>@[\w-]+)",
            r"(?P<name>(?:[^\W\d][\w.-]*)?:(?:(?:[\w:%.-]|\\.)*(?:[\w:%-]|\\.))?)",
            r"(?P<number>\d*\.?\d+(?:[eE][-+]?\d+)?)",
            r"(?P<word>\w+)",
            r"(?P<symbol>\S)",
        )
    ),
    re.DOTALL,
)


class Token(NamedTuple):
    kind: str
    text: str
    offset: int

    @property
    def keyword(self) -> str:
        return self.text.upper() if self.kind == "word" else ""


def tokenize(text: str) -> list[Token]:
    return [Token(match.lastgroup or "", match.group(), match.start()) for match in _TOKEN.finditer(text)]


def code_tokens(text: str) -> list[Token]:
    return [token for token in tokenize(text) if token.kind != "comment"]


@lru_cache(maxsize=64)
def keywords(text: str) -> frozenset[str]:
    return frozenset(token.keyword for token in tokenize(text))


def variables(text: str) -> list[str]:
    """In the order in which they first appear."""
    return list(dict.fromkeys(token.text[1:] for token in tokenize(text) if token.kind == "variable"))


def declared_prefixes(tokens: list[Token]) -> dict[str, str]:
    triples = zip(tokens, tokens[1:], tokens[2:], strict=False)
    return {name.text[:-1]: iri.text[1:-1] for word, name, iri in triples if word.keyword == "PREFIX"}


def missing_declarations(text: str, prefixes: Mapping[str, str]) -> list[str]:
    """`PREFIX p: <iri>` for each of `prefixes` that a query uses and does not declare."""
    tokens = code_tokens(text)
    used = {token.text.partition(":")[0] for token in tokens if token.kind == "name"}
    missing = sorted(used & prefixes.keys() - declared_prefixes(tokens).keys())
    return [f"PREFIX {prefix}: <{prefixes[prefix]}>" for prefix in missing]


def named_iris(text: str, prefixes: dict[str, str]) -> dict[str, str]:
    """Every IRI that a query writes out, outside its prologue, with the text that stands for it."""
    tokens = code_tokens(text)
    known, found = prefixes | declared_prefixes(tokens), {}
    for index, token in enumerate(tokens):
        if any(earlier.keyword in ("PREFIX", "BASE") for earlier in tokens[max(0, index - 2) : index]):
            continue
        prefix, _, local = token.text.partition(":")
        if token.kind == "iri":
            found[token.text[1:-1]] = token.text
        elif token.kind == "name" and prefix in known:
            found[known[prefix] + re.sub(r"\\(.)", r"\1", local)] = token.text
    return found
