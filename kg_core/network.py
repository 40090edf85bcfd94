"""A world's graph as a networkx graph."""

from collections.abc import Sequence

import networkx
from pyoxigraph import Literal

from kg_core.ids import FACT_KIND
from kg_core.literals import from_literal
from kg_core.phrases import parse_word
from kg_core.view import View
from ontology.namespaces import BOT, local_name


def to_networkx(view: View, verbs: Sequence[str] = ()) -> "networkx.MultiDiGraph[str]":
    """A node has `kind` and its props. An edge has `verb`, which is also its key, and `derived`."""
    ids, wanted = view.model.ids, {parse_word(view.model, verb) for verb in verbs}
    graph: networkx.MultiDiGraph[str] = networkx.MultiDiGraph()
    for triple in view.triples:
        subject, word = ids.id(triple.subject), local_name(triple.predicate)
        if subject is None or subject.kind == FACT_KIND:
            continue
        graph.add_node(str(subject), kind=subject.kind)
        is_wanted = triple.predicate in wanted if wanted else triple.predicate not in BOT
        if isinstance(triple.object, Literal):
            graph.nodes[str(subject)].setdefault(word, from_literal(triple.object))
        elif is_wanted and (target := ids.id(triple.object)):
            graph.add_node(str(target), kind=target.kind)
            graph.add_edge(str(subject), str(target), word, verb=word, derived=triple not in view.stated)
    if wanted and graph.number_of_edges():
        kinds = {graph.nodes[node]["kind"] for edge in graph.edges() for node in edge}
        graph.remove_nodes_from([node for node in graph if graph.nodes[node]["kind"] not in kinds])
    return graph
