"""The brief's words for objects, and the kinds of the asset catalogue that they stand for."""

from functools import cache

from generative.brief import Arrangement, RoomRequest
from generative.furnishing.sets import is_small
from geometry.assets.kinds import catalogue
from geometry.assets.matching import match_kind

RIVALS = frozenset({"on", "in_centre"})
PLACES = RIVALS | {"in_corner", "against_wall", "around"}
"""One object cannot be in one of `RIVALS` and in another of these."""


@cache
def catalogue_kind(word: str) -> str | None:
    return word if word in catalogue() else match_kind(word)


def counts_as(kind: str, word: str) -> bool:
    """A `hospital_bed` counts as a bed, and a `bedside_table` does not."""
    return kind == catalogue_kind(word) or kind.endswith(f"_{word}")


class Words:
    """Those that one room's request uses."""

    def __init__(self, request: RoomRequest) -> None:
        self.counts: dict[str, int] = {}
        for wanted in request.objects:
            self.counts[wanted.kind] = self.counts.get(wanted.kind, 0) + wanted.count
        self.quotas = {word: count for word, count in self.counts.items() if catalogue_kind(word)}
        """The counts that the catalogue can fill."""
        self.arrangements = [wish for wish in request.arrangements if all(map(catalogue_kind, wish.objects))]
        self.related = list(dict.fromkeys(word for wish in self.arrangements for word in wish.objects))
        self._all = [*self.quotas, *self.related]

    @property
    def watched(self) -> list[str]:
        """The small things, such as a television, of which all that is said is what faces them."""
        smalls = (word for word in self.related if is_small(self.kind(word)))
        return [
            word
            for word in smalls
            if all(w.kind == "facing" and w.object != word for w in self.arrangements if word in w.objects)
        ]

    def word_for(self, kind: str) -> str | None:
        """The word that an object of this kind is called by."""
        words = [word for word in self._all if counts_as(kind, word)]
        return min(words, key=lambda word: catalogue_kind(word) != kind, default=None)

    def counted(self, kind: str) -> str | None:
        """That word, if it has a quota."""
        return word if (word := self.word_for(kind)) in self.quotas else None

    def kind(self, word: str) -> str:
        """The one that is added for the word. A lamp in a corner is a floor lamp."""
        own = catalogue_kind(word) or word
        wishes = [wish for wish in self.arrangements if wish.object == word]
        if is_small(own) and wishes and not any(map(_is_on_a_surface, wishes)):
            standing = (k for k in self.kinds(word) if not is_small(k) and not catalogue()[k].elevation)
            return next(standing, own)
        return own

    def kinds(self, word: str) -> list[str]:
        """All that are called by the word, its own kind first."""
        own = catalogue_kind(word) or word
        return [own, *(kind for kind in catalogue() if kind != own and self.word_for(kind) == word)]


def _is_on_a_surface(wish: Arrangement) -> bool:
    return wish.kind == "on" or any(is_small(catalogue_kind(word) or word) for word in wish.objects[1:])


def share_of(wish: Arrangement, request: RoomRequest) -> tuple[int, int]:
    """Its turn among the arrangements that share the objects out, and how many these are.

    Of two lamps, one on a desk and one on a shelf, each arrangement gets one.
    """

    def competes(other: Arrangement) -> bool:
        kinds = {wish.kind, other.kind}
        return other.object == wish.object and (
            kinds == {wish.kind} != {"away_from"} or bool(kinds <= PLACES and kinds & RIVALS) or other == wish
        )

    sharers = list(dict.fromkeys(filter(competes, request.arrangements)))
    count = Words(request).counts.get(wish.object, len(sharers) if wish.kind in PLACES else 1)
    return (sharers.index(wish), len(sharers)) if count >= len(sharers) else (0, 1)
