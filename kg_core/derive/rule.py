"""What a rule is given, and what it gives back."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from pyoxigraph import NamedNode, Triple

from kg_core.model import WorldModel
from kg_core.stated import StatedGraph
from ontology.graph import Term


class Derived(NamedTuple):
    fact: Triple
    because: str
    """The measurement or the other fact that it rests on, as a clause."""
    params: dict[NamedNode, Term] | None = None


class Known:
    """The facts so far: the stated ones that count in this mode, and those of earlier rules."""

    def __init__(self, model: WorldModel, stated: StatedGraph) -> None:
        self.model = model
        self.stated = stated
        self._derived: dict[NamedNode, list[Derived]] = defaultdict(list)

    def add(self, derived: Derived) -> None:
        self._derived[derived.fact.predicate].append(derived)

    def derived(self, verb: NamedNode) -> Sequence[Derived]:
        return self._derived.get(verb, ())

    def pairs(self, verb: NamedNode) -> Iterator[tuple[NamedNode, NamedNode]]:
        derived = ((item.fact.subject, item.fact.object) for item in self.derived(verb))
        for subject, value in dict.fromkeys([*self.stated.graph.pairs(verb), *derived]):
            if isinstance(subject, NamedNode) and isinstance(value, NamedNode):
                yield subject, value

    def room(self, name: str) -> NamedNode:
        return self.model.ids.iri("room", name)


Rule = Callable[[Known], Iterable[Derived]]
