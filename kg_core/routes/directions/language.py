"""The words of one language, read from `languages/<code>.yaml`."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from geometry.layout.record import Record
from ontology.errors import WorldgraphError
from ontology.spelling import spelling_or_choices
from ontology.tables import read_table

_FOLDER = Path(__file__).with_name("languages")

Phrases = Mapping[str, Sequence[str]]


class Noun(NamedTuple):
    article: str
    words: str

    def __str__(self) -> str:
        return f"{self.article} {self.words}".strip()


class Language(Record):
    """Nouns are written with their definite article, which tells their gender."""

    name: str
    ids_are_words: bool
    """Whether the ids of rooms and kinds, which are in English, may be spoken."""
    articles: Sequence[str]
    ordinals: Phrases
    """From the first to the tenth, then the last, by the article of the noun."""
    decimal_mark: str
    contractions: Mapping[str, str]
    phrases: Phrases
    styles: Mapping[str, Phrases]
    """Phrases that a style has in place of the usual ones."""
    portals: Mapping[str, str]
    rooms: Mapping[str, str]
    things: Mapping[str, str]

    def noun(self, text: str) -> Noun:
        article, _, rest = text.partition(" ")
        return Noun(article.lower(), rest) if article.lower() in self.articles and rest else Noun("", text)

    def known(self, nouns: Mapping[str, str], kind: str) -> Noun | None:
        if kind in nouns:
            return self.noun(nouns[kind])
        return Noun(self.articles[0], kind.replace("_", " ")) if self.ids_are_words and kind else None

    def number(self, value: float) -> str:
        return f"{round(value, 1):z.12g}".replace(".", self.decimal_mark)

    def say(self, key: str, style: str, random: Random, worn: str = "", **slots: object) -> str:
        """It starts with the word `worn` only if every wording does."""
        wordings = self.styles.get(style, {}).get(key) or self.phrases[key]
        fresh = [wording for wording in wordings if not wording.startswith(f"{worn} ")]
        text = random.choice(fresh or wordings).format(**slots)
        for apart, together in self.contractions.items():
            text = re.sub(rf"\b{apart}\b", together, text)
        return text


def languages() -> list[str]:
    return sorted(file.stem for file in _FOLDER.glob("*.yaml"))


@cache
def language(code: str) -> Language:
    if code not in languages():
        raise WorldgraphError(f"Unknown language '{code}'.{spelling_or_choices(code, languages())}")
    return Language.model_validate(read_table(_FOLDER / f"{code}.yaml"))
