"""Puts a text into the plain words that the steps read, by the rules of `paraphrases.yaml`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from generative.english.patterns import matches
from generative.english.tagging import tokens_of
from generative.english.tokens import Token
from ontology.tables import read_table

Stage = Literal["words", "clauses", "places"]


class Rule(NamedTuple):
    example: str
    pattern: str
    plain: str

    def apply(self, tokens: list[Token]) -> None:
        for whole, *groups in reversed(list(matches(tokens, self.pattern))):
            tokens[whole] = self._said(tokens[whole], [tokens[group] for group in groups])

    def _said(self, run: Sequence[Token], groups: Sequence[Sequence[Token]]) -> Iterator[Token]:
        """New words stand where the dropped ones did, so that these are quoted if no step reads them."""
        dropped = [token for token in run if not any(token in group for group in groups)] or run[-1:]
        start, end = dropped[0].start, dropped[-1].end
        for index, piece in enumerate(re.split(r"\\(\d)", self.plain)):
            if index % 2:
                yield from map(replace, groups[int(piece) - 1])
            else:
                yield from (replace(token, start=start, end=end) for token in tokens_of(piece))


def paraphrase(tokens: list[Token], stage: Stage) -> None:
    for rule in rules()[stage]:
        rule.apply(tokens)


@cache
def rules() -> Mapping[str, Sequence[Rule]]:
    table = read_table(Path(__file__).with_name("paraphrases.yaml"))
    parts: dict[str, str] = table.pop("parts")

    def expanded(pattern: str) -> str:
        return re.sub(
            r'"[^"]*"|([a-z]+)', lambda word: expanded(parts[word[1]]) if word[1] else word[0], pattern
        )

    return {
        stage: [Rule(rule["as"], expanded(rule["find"]), rule["say"]) for rule in entries]
        for stage, entries in table.items()
    }
