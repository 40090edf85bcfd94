"""Which rooms can be reached when some doors, elevators or rooms are closed. A property path cannot tell."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import chain, product

from pyoxigraph import NamedNode, Triple

from geometry.reach import flood
from kg_core.access import closed_to
from ontology.graph import Graph, Term
from ontology.namespaces import RDF, WG

Step = tuple[Term, Term]

_WORDS = (
    *(WG.leadsTo, WG.opensTo, WG.door, RDF.subject, RDF.object),
    *(WG.landing, WG.connectsFloor, WG.bars, WG.restrictedTo),
)


class Passages:
    def __init__(self, triples_with: Callable[[NamedNode], Iterable[Triple]]) -> None:
        self._graph = Graph(chain.from_iterable(map(triples_with, _WORDS)))
        self._ways = self._ways_of_steps()
        self._reached: dict[tuple[Term, frozenset[Term]], frozenset[Term]] = {}

    def closed_to(self, role: Term) -> frozenset[Term]:
        return closed_to(self._graph, role)

    def reached(self, start: Term, closed: frozenset[Term]) -> frozenset[Term]:
        """The start is among them, even if it is closed."""
        if (start, closed) not in self._reached:
            onward: dict[Term, list[Term]] = defaultdict(list)
            for here, there in self._graph.pairs(WG.leadsTo):
                ways = self._ways.get((here, there), [set()])
                if there not in closed and any(closed.isdisjoint(way) for way in ways):
                    onward[here].append(there)
            self._reached[start, closed] = frozenset(flood([start], onward))
        return self._reached[start, closed]

    def _ways_of_steps(self) -> dict[Step, list[set[Term]]]:
        """For each step, the ways to take it. A way is the doors or cabins that it needs."""
        graph, ways = self._graph, defaultdict[Step, list[set[Term]]](list)
        for here, there in graph.pairs(WG.opensTo):
            ways[here, there].append(set())
            ways[there, here].append(set())
        for fact, door in graph.pairs(WG.door):
            for step in product(graph.objects(fact, RDF.subject), graph.objects(fact, RDF.object)):
                ways[step].append({door})
        for cabin, arrival in graph.pairs(WG.connectsFloor):
            for step in product(graph.objects(cabin, WG.landing), graph.objects(arrival, WG.landing)):
                ways[step].append({cabin, arrival})
        return ways
