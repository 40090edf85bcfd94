from pyoxigraph import NamedNode, Triple

from kg_core.access import closed_to, may_enter
from ontology.graph import Graph
from ontology.namespaces import WG

LAB, HALL, VAULT, STAFF, VISITOR = (NamedNode(f"urn:x:{n}") for n in ("lab", "hall", "vault", "s", "v"))
GRAPH = Graph(
    [
        Triple(LAB, WG.restrictedTo, STAFF),
        Triple(VAULT, WG.restrictedTo, STAFF),
        Triple(VAULT, WG.bars, STAFF),
    ]
)


def test_a_room_without_rules_admits_anyone():
    assert may_enter(GRAPH, VISITOR, HALL)


def test_a_restricted_room_is_closed_to_other_roles():
    assert closed_to(GRAPH, VISITOR) == {LAB, VAULT}


def test_a_bar_outweighs_an_admission():
    assert closed_to(GRAPH, STAFF) == {VAULT}
