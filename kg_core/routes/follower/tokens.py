"""Picks out the words that the follower knows, in whichever of its languages knows the most of them."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

_WORD = re.compile(r"(?<![^\W_])-\d+|\d+[.,]\d+|\d+(?=m\b)|[^\W_]+|[.,;:!?]")
_NUMBER = re.compile(r"\d{1,6}(?:[.,]\d+)?")
_STOPS = {".": "end", "!": "end", "?": "end", ";": "end", ",": "pause", ":": "pause"}

Words = tuple[str, ...]


class Token(NamedTuple):
    meaning: str
    """A key of `meanings` in the words, or `end`, `number`, `distance`, `ordinal`, `thing` or `word`."""
    words: Words
    value: float = 0.0


def words_of(text: str) -> Words:
    return tuple(_WORD.findall(text.casefold()))


class Tokenizer:
    """`things` are the nouns that it knows for objects."""

    def __init__(self, things: Collection[str]) -> None:
        nouns = {words: Token("thing", words) for words in map(words_of, things)}
        self._lexicons = [{**nouns, **lexicon} for lexicon in _lexicons()]
        self._longest = max(len(words) for lexicon in self._lexicons for words in lexicon)

    def tokens(self, text: str) -> list[Token]:
        words = words_of(text)
        readings = (list(self._looked_up(words, lexicon)) for lexicon in self._lexicons)
        best = min(readings, key=lambda tokens: sum(token.meaning in ("word", "number") for token in tokens))
        return list(_with_units(best))

    def _looked_up(self, words: Words, lexicon: Mapping[Words, Token]) -> Iterator[Token]:
        start = 0
        while start < len(words):
            phrases = (words[start : start + length] for length in range(self._longest, 0, -1))
            token = next(filter(None, map(lexicon.get, phrases)), None) or _plain(words[start])
            start += len(token.words)
            yield token


def _plain(word: str) -> Token:
    if _NUMBER.fullmatch(word):
        return Token("number", (word,), float(word.replace(",", ".")))
    return Token(_STOPS.get(word, "word"), (word,))


def _with_units(tokens: list[Token]) -> Iterator[Token]:
    waiting = tokens[::-1]
    while waiting:
        token = waiting.pop()
        pair = (token.meaning, waiting[-1].meaning if waiting else "")
        if pair == ("number", "metres"):
            yield Token("distance", token.words + waiting.pop().words, token.value)
        elif pair == ("numbered", "number"):
            yield waiting.pop()._replace(meaning="ordinal")
        else:
            yield token


@cache
def _lexicons() -> list[dict[Words, Token]]:
    found = []
    for file in sorted(Path(__file__).with_name("words").glob("*.yaml")):
        data = yaml.load(file.read_bytes(), yaml.CBaseLoader)
        tokens = [
            Token(meaning, words_of(text)) for meaning, texts in data["meanings"].items() for text in texts
        ]
        for meaning in ("number", "ordinal"):
            tokens += [Token(meaning, words_of(text), float(n)) for text, n in data[f"{meaning}s"].items()]
        found.append({token.words: token for token in tokens})
    return found
