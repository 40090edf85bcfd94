"""Who may go where. The checker, the router and the crowd planner all ask here."""

from ontology.graph import Graph, Term
from ontology.namespaces import WG


def may_enter(graph: Graph, role: Term, place: Term) -> bool:
    """False if the room or region bars the role, or is restricted to other roles only."""
    admitted = graph.objects(place, WG.restrictedTo)
    return role not in graph.objects(place, WG.bars) and (not admitted or role in admitted)


def closed_to(graph: Graph, role: Term) -> frozenset[Term]:
    """The rooms and regions that a role may not enter."""
    guarded = {place for verb in (WG.bars, WG.restrictedTo) for place, _ in graph.pairs(verb)}
    return frozenset(place for place in guarded if not may_enter(graph, role, place))
