"""Between pyoxigraph's terms, which we use, and rdflib's, which pySHACL and many users do."""

from collections.abc import Iterable, Mapping
from functools import cache

import pyoxigraph
import rdflib

from ontology.graph import Term
from ontology.namespaces import XSD


def to_rdflib(
    triples: Iterable[pyoxigraph.Triple], prefixes: Mapping[str, str] | None = None
) -> rdflib.Graph:
    """rdflib has no triple terms, so a triple that holds one is left out."""
    graph, node = rdflib.Graph(), cache(_node)
    for prefix, iri in (prefixes or {}).items():
        graph.bind(prefix, iri, replace=True)
    for triple in triples:
        if not isinstance(triple.object, pyoxigraph.Triple):
            graph.add((node(triple.subject), node(triple.predicate), node(triple.object)))
    return graph


def from_rdflib(graph: rdflib.Graph) -> list[pyoxigraph.Triple]:
    return [pyoxigraph.Triple(*map(_term, triple)) for triple in graph]  # type: ignore[arg-type]


def _node(term: Term) -> rdflib.term.Identifier:
    if isinstance(term, pyoxigraph.NamedNode):
        return rdflib.URIRef(term.value)
    if isinstance(term, pyoxigraph.BlankNode):
        return rdflib.BNode(term.value)
    assert isinstance(term, pyoxigraph.Literal)
    datatype = None if term.language or term.datatype == XSD.string else term.datatype.value
    return rdflib.Literal(term.value, term.language, datatype, normalize=False)


def _term(node: rdflib.term.Node) -> Term:
    if isinstance(node, rdflib.Literal):
        datatype = pyoxigraph.NamedNode(node.datatype) if node.datatype else None
        return pyoxigraph.Literal(str(node), language=node.language, datatype=datatype)
    if isinstance(node, rdflib.BNode):
        return pyoxigraph.BlankNode(str(node))
    return pyoxigraph.NamedNode(str(node))
