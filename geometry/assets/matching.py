"""Tell from a foreign model's name what kind of object it is.

The head noun decides: it is the last word that is no mere qualifier, so a `Table_Lamp_Red` is a lamp. The
other words, and after them the model's folders, choose among the kinds that share that noun. An unknown head
noun gives no match, because a wrong size misleads more than a missing one.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from urllib.parse import unquote

from geometry.assets.asset import Asset, Face
from geometry.assets.fitting import stand_in, turned
from geometry.assets.kinds import catalogue, read_data
from geometry.assets.words import Lexicon

FOREIGN_FACE: Face = "-y"
"""Arena's furniture mostly has its back to +y and its width along x, as the poses in its worlds show."""

# What follows the name in a path or a URL: a file with a standard name, a version, or an extension.
_TAIL = re.compile(r"(/model\.\w+|/\d+|/tip|\.(sdf|urdf|usd[acz]?|obj|dae|stl|fbx|glb|gltf|xml))?/*$", re.I)


@lru_cache(maxsize=4096)
def match_kind(model: str) -> str | None:
    """The catalogue kind that a model's name stands for, or None if the name does not tell.

    >>> match_kind("Residential/Night_Table_A")
    'bedside_table'
    """
    folders, _, name = _TAIL.sub("", unquote(model).replace("\\", "/"), count=1).rpartition("/")
    return _matcher().match(name, folders)


@lru_cache(maxsize=4096)
def estimate(model: str) -> Asset | None:
    """A stand-in for a model whose files are not at hand: its kind, turned as such models mostly are."""
    kind = match_kind(model)
    return replace(turned(stand_in(catalogue()[kind]), FOREIGN_FACE), estimated=True) if kind else None


@dataclass(frozen=True, slots=True)
class _Phrase:
    """One name of a kind, without its head noun."""

    kind: str
    modifiers: frozenset[str]


@dataclass(frozen=True, slots=True)
class _Matcher:
    lexicon: Lexicon
    by_head: Mapping[str, Sequence[_Phrase]]
    qualifiers: frozenset[str]
    vague: frozenset[str]
    likenesses: frozenset[str]
    premises: frozenset[str]

    def match(self, name: str, folders: str) -> str | None:
        words = self.lexicon.words(name)
        if not self.likenesses.isdisjoint(words):
            return None
        phrase = self._by_head_noun(words, self.lexicon.words(folders))
        if phrase is None or phrase.modifiers.isdisjoint(words):
            phrase = self._inverted(words) or phrase
        return None if phrase is None else phrase.kind

    def _by_head_noun(self, words: Sequence[str], domain: Sequence[str]) -> _Phrase | None:
        for place, head in reversed(list(enumerate(words))):
            phrase = self._most_specific(head, words, domain)
            if phrase is not None and not self.premises.intersection(words[place + 1 :]) <= phrase.modifiers:
                return None
            if phrase is not None or head not in self.qualifiers:
                return phrase
        return None

    def _most_specific(self, head: str, words: Sequence[str], domain: Sequence[str]) -> _Phrase | None:
        others = set(words) - {head}
        phrases = [phrase for phrase in self.by_head.get(head, ()) if phrase.modifiers <= {*others, *domain}]
        if head in self.vague and not others <= self.qualifiers:
            phrases = [phrase for phrase in phrases if phrase.modifiers & others]

        def specificity(phrase: _Phrase) -> tuple[int, list[int], int]:
            # A word that tells what it is beats a qualifier, and one near the head noun a distant one.
            places = [place for place, word in enumerate(words) if word in phrase.modifiers]
            return (len(phrase.modifiers & others - self.qualifiers), places[::-1], len(phrase.modifiers))

        return max(phrases, key=specificity, default=None)

    def _inverted(self, words: Sequence[str]) -> _Phrase | None:
        """Libraries sort by putting the noun first, as in `Table_Coffee`. Every word must then fit."""
        head, *rest = [word for word in words if word not in self.qualifiers] or [""]
        phrases = self.by_head.get(head, ()) if rest else ()
        return next((phrase for phrase in phrases if set(rest) <= phrase.modifiers <= set(words)), None)


@cache
def _matcher() -> _Matcher:
    data = read_data("words.yaml")
    aliases = data.pop("aliases")
    classes = {name: frozenset(text.split()) for name, text in data.items()}
    connectives = classes.pop("connectives")
    names = {
        name: kind
        for kind, asset in catalogue().items()
        for name in (kind.replace("_", " "), *asset.synonyms)
    }
    # `of` is left unknown, which drops it: a stack of pallets is a pallet stack.
    known = frozenset(" ".join(names).split()).union(aliases, *classes.values()) - {"of"}
    lexicon = Lexicon(known, aliases, connectives)
    by_head: dict[str, list[_Phrase]] = {}
    for name, kind in names.items():
        *modifiers, head = lexicon.words(name)
        by_head.setdefault(head, []).append(_Phrase(kind, frozenset(modifiers)))
    return _Matcher(lexicon, by_head, **classes)
