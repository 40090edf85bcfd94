"""Splits validation into runs that each get only the data that their shapes can see.

An engine holds about 1.7 KB for each triple, which for a whole view of a large world is gigabytes.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from pyoxigraph import Triple

from geometry.reach import flood
from kg_core.check.shacl.violations import TARGETS, with_named_shapes
from ontology.graph import Graph, Term
from ontology.namespaces import OWL, RDF, RDFS, SH
from ontology.package import Package

TRIPLES_PER_RUN = 300_000

_SEES_EVERYTHING = frozenset({SH.select, SH.ask, SH.closed})
_ALWAYS_SEEN = frozenset({RDF.type, RDFS.subClassOf})


class Shapes:
    """Made ready once, since that takes longer than validating a small world."""

    def __init__(self, triples: Iterable[Triple]) -> None:
        self.triples = with_named_shapes(triples)
        self.graph = Graph(self.triples)
        self._hierarchy = [triple for triple in self.triples if triple.predicate == RDFS.subClassOf]
        is_one_run = any(map(self.graph.pairs, _SEES_EVERYTHING)) or _has_implicit_targets(self.graph)
        self._words = None if is_one_run else _words_by_root(self.triples)

    def batches(self, triples: Sequence[Triple]) -> Iterator[tuple[list[Triple], list[Triple]]]:
        """The data and the shapes of each run. Together the runs find what one run on everything would."""
        data = [*triples, *self._hierarchy]
        if self._words is None:
            yield data, self.triples
            return
        for roots, words in _groups(self._words, Counter(triple.predicate for triple in data)):
            yield (
                [triple for triple in data if triple.predicate in words],
                [t for t in self.triples if t.predicate not in TARGETS or t.subject in roots],
            )


@lru_cache(maxsize=8)
def shapes_of(packages: tuple[Package, ...]) -> Shapes:
    return Shapes(triple for package in packages for triple in package.triples)


def _has_implicit_targets(shapes: Graph) -> bool:
    """A shape that is also a class applies to its instances, and that target cannot be taken off."""
    classes = (node for node, cls in shapes.pairs(RDF.type) if cls in (RDFS.Class, OWL.Class))
    return any(word in SH for node in classes for word in shapes.about(node))


def _words_by_root(shapes: Sequence[Triple]) -> dict[Term, set[Term]]:
    """For each shape with a target, every term that it or a shape within it names."""
    inner: dict[Term, list[Term]] = {}
    for triple in shapes:
        if triple.predicate in SH or triple.predicate in (RDF.first, RDF.rest):
            inner.setdefault(triple.subject, []).append(triple.object)
    roots = dict.fromkeys(triple.subject for triple in shapes if triple.predicate in TARGETS)
    return {root: flood([root], inner) for root in roots}


def _groups(
    words_by_root: dict[Term, set[Term]], counts: Counter[Term]
) -> Iterator[tuple[set[Term], set[Term]]]:
    roots: set[Term] = set()
    words: set[Term] = set(_ALWAYS_SEEN)
    for root, own in words_by_root.items():
        added = sum(counts[word] for word in own - words)
        if roots and added and added + sum(counts[word] for word in words & counts.keys()) > TRIPLES_PER_RUN:
            yield roots, words
            roots, words = set(), set(_ALWAYS_SEEN)
        roots.add(root)
        words |= own
    yield roots, words
