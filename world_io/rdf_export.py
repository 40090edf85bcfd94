"""A world's whole graph in the standard RDF syntaxes, with absolute IRIs."""

from typing import Literal

import pyoxigraph
from pyoxigraph import CanonicalizationAlgorithm, Dataset, DefaultGraph, RdfFormat, Triple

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
    prefixes = prefixes_for([view]) if syntax == "turtle" else None
    text = pyoxigraph.serialize(sorted(dataset, key=str), format=rdf_format, prefixes=prefixes)
    return {f"world.{rdf_format.file_extension}": text or b""}
