"""What can be reached from where, in a small directed graph."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from typing import Generic, TypeVar

N = TypeVar("N", bound=Hashable)


def flood(starts: Iterable[N], steps: Mapping[N, Iterable[N]]) -> set[N]:
    """The starts, and all that any number of steps lead to."""
    seen = set(starts)
    waiting = list(seen)
    while waiting:
        for node in steps.get(waiting.pop(), ()):
            if node not in seen:
                seen.add(node)
                waiting.append(node)
    return seen


class Reach(Generic[N]):
    def __init__(self, steps: Iterable[tuple[N, N]]) -> None:
        self.onward: dict[N, set[N]] = defaultdict(set)
        self.back: dict[N, set[N]] = defaultdict(set)
        for here, there in steps:
            self.onward[here].add(there)
            self.back[there].add(here)
        self._known: dict[N, frozenset[N]] = {}

    def of(self, start: N) -> frozenset[N]:
        """All that `start` reaches, itself included. Nodes that reach each other share one search."""
        if start not in self._known:
            reached = frozenset(flood([start], self.onward))
            self._known |= dict.fromkeys(reached & flood([start], self.back), reached)
        return self._known[start]
