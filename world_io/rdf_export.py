"""A world's whole graph in the standard RDF syntaxes, with absolute IRIs."""

from collections.abc import Mapping
from typing import Literal

import pyoxigraph
from pyoxigraph import CanonicalizationAlgorithm, Dataset, DefaultGraph, NamedNode, RdfFormat, Triple

from kg_core.query.dataset import prefixes_for, quads
from kg_core.view import View
from ontology.namespaces import WG
from world_io.graph_files.kg_ttl import TURTLE_FORMAT

Syntax = Literal["turtle", "nquads", "jsonld"]

SYNTAXES = {"turtle": RdfFormat.TURTLE, "nquads": RdfFormat.N_QUADS, "jsonld": RdfFormat.JSON_LD}


def rdf_files(view: View, syntax: Syntax = "turtle") -> dict[str, bytes]:
    """N-Quads name the world's graph. The other two hold it as the default graph, which every tool reads."""
    world, rdf_format = view.model.ids.world, SYNTAXES[syntax]
    header = [
        Triple(world, WG.format, pyoxigraph.Literal(TURTLE_FORMAT)),
        *(
            Triple(world, WG.uses, pyoxigraph.Literal(package.id))
            for package in view.model.vocabulary.packages
        ),
    ]
    dataset = Dataset(quads([*header, *view.triples], world if syntax == "nquads" else DefaultGraph()))
    dataset.canonicalize(CanonicalizationAlgorithm.UNSTABLE)
    prefixes = _portable(prefixes_for([view]), dataset) if syntax == "turtle" else None
    text = pyoxigraph.serialize(sorted(dataset, key=str), format=rdf_format, prefixes=prefixes)
    return {f"world.{rdf_format.file_extension}": text or b""}


def _portable(prefixes: Mapping[str, str], dataset: Dataset) -> dict[str, str]:
    """rdflib cannot read a short name that ends in a full stop, so those are spelt out."""
    terms = (term for quad in dataset for term in (quad.subject, quad.predicate, quad.object))
    stopped = {term.value for term in terms if isinstance(term, NamedNode) and term.value.endswith(".")}
    return {name: start for name, start in prefixes.items() if not any(i.startswith(start) for i in stopped)}
