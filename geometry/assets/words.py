"""Break a model's name into plain, singular words."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import takewhile

_TOKEN = re.compile(r"[A-Z]{2,}s(?![a-z])|[A-Z]+(?![^\W\dA-Z_])|[A-Z]?[^\W\dA-Z_]+")
_PLURALS = (("lves", "lf"), ("ies", "y"), ("s", ""), ("es", ""))
_LONGEST_COMPOUND = 48
_VARIANT_LETTERS = 2


@dataclass(frozen=True, slots=True)
class Lexicon:
    """The words that are known, and so decide where a compound is split or joined."""

    known: frozenset[str]
    aliases: Mapping[str, str]
    connectives: frozenset[str]
    """Words such as `with`, which end the part of a name that says what the thing is."""

    def words(self, name: str) -> tuple[str, ...]:
        """`SM_BedSideTables_01b` gives `bedside` and `table`. Unknown words stay, unless very short."""
        tokens = takewhile(lambda token: token not in self.connectives, map(str.lower, _TOKEN.findall(name)))
        pieces = [piece for token in tokens for piece in self._split(token)]
        return tuple(
            self.aliases.get(word, word)
            for word in self._joined(pieces)
            if word in self.known or len(word) > _VARIANT_LETTERS
        )

    def _singular(self, word: str) -> str:
        for plural, singular in _PLURALS:
            if word.endswith(plural) and (stem := word.removesuffix(plural) + singular) in self.known:
                return stem
        return word

    def _split(self, token: str) -> list[str]:
        """The fewest known words that spell all of `token`, else the token: `vegetable` hides no table."""
        if (word := self._singular(token)) in self.known or len(token) > _LONGEST_COMPOUND:
            return [word]
        spellings: dict[int, list[str]] = {0: []}
        for end in range(2, len(token) + 1):
            options = [
                [*before, word]
                for start, before in spellings.items()
                if (word := self._singular(token[start:end])) in self.known
            ]
            if options:
                spellings[end] = min(options, key=len)
        return spellings.get(len(token), [token])

    def _joined(self, pieces: Iterable[str]) -> Iterator[str]:
        """Neighbours that spell one known word, such as `wheel` and `chair`, become that word."""
        held = ""
        for piece in pieces:
            if held and self._singular(held + piece) not in self.known:
                yield held
                held = ""
            held = self._singular(held + piece)
        if held:
            yield held
