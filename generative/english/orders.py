"""Cuts an instruction into orders, each with what its verb does."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from generative.english.lexicon import lexicon
from generative.english.tagging import tokens_of
from generative.english.tokens import Tag, tagged
from ontology.tables import read_table


class Rewording(NamedTuple):
    """An entry of `orders.yaml`."""

    example: str
    pattern: re.Pattern[str]
    plain: str


@cache
def rewordings() -> Sequence[Rewording]:
    table = read_table(Path(__file__).with_name("orders.yaml"))

    def expanded(pattern: str) -> str:
        return re.sub(r"<([a-z]+)>", lambda name: expanded(table["parts"][name[1]]), pattern)

    return [
        Rewording(rule["as"], re.compile(expanded(rule["find"]), re.IGNORECASE), rule["say"])
        for rule in table["rules"]
    ]


def orders_in(text: str) -> Iterator[tuple[str, str]]:
    """Each with what its verb does, which may be nothing."""
    for written in re.split(r"[;!?\n]|\.(?!\d)", text):
        sentence = written
        for rewording in rewordings():
            sentence = rewording.pattern.sub(rewording.plain, sentence)
        matches = [m for m in _verbs().finditer(sentence) if not _is_infinitive(sentence, m)]
        ends = [*(match.start() for match in matches), len(sentence)]
        yield "", sentence[: ends[0]]
        for match, end in zip(matches, ends[1:], strict=True):
            yield _order(match[1].lower(), sentence[match.end() : end])


@cache
def _verbs() -> re.Pattern[str]:
    verbs = "|".join(sorted(lexicon().verbs, key=len, reverse=True))
    courtesy = r"(?:please|pls|plz|ok|okay|also|then|now|and|just|you|kindly|to|let's)\s+"
    return re.compile(rf"(?:^|[.;!?,\n]|\b{courtesy})\s*(?:{courtesy})*({verbs})\b", re.IGNORECASE)


def _order(verb: str, words: str) -> tuple[str, str]:
    """`widen the doors` makes them wide, and `take` removes only what it takes nowhere."""
    if verb == "take" and re.search(r"\b(in)?to\b", words):
        return "move", words
    if lexicon().verbs[verb] == "beyond_edits":
        return "beyond_edits", f"{verb}{words}"
    implied = lexicon().implied.get(verb)
    is_said = tagged(tokens_of(words), Tag.AREA, Tag.SIDES, Tag.WIDTH)
    if implied and not is_said:
        words = re.sub(r" by |$", rf" {implied}\g<0>", words, count=1)
    return lexicon().verbs[verb], words


def _is_infinitive(sentence: str, match: re.Match[str]) -> bool:
    """`I want to add` is an order, and `move it to open plan 2` holds only one."""
    return match[0].lower().startswith("to") and not re.search(
        r"\b(want|like|need|have)\s*$", sentence[: match.start()]
    )
