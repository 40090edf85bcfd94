import pytest
from pyoxigraph import NamedNode

from kg_core.check.runner import check_view
from kg_core.explain import explain
from kg_core.view import View
from ontology.namespaces import BOT
from tests.support import door, model_of, room, two_rooms, world

HEAD = """@prefix sh: <http://www.w3.org/ns/shacl#> . @prefix wg: <urn:worldgraph:vocab:> .
@prefix ex: <https://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
"""
ROW = world(
    {
        "zones": [room(name, 4 * index, 0, 4, 4) for index, name in enumerate("abcd")],
        "doors": [door(f"door_{n}", (4 * n, 1), (4 * n, 2)) for n in (1, 2, 3)],
    }
)
SPREADING = """ex:start a wg:Rule ; sh:construct "CONSTRUCT { ?r ex:near ?s } { ?r wg:leadsTo ?s }" .
ex:onward a wg:Rule ; rdfs:comment "it is one more step" ;
    sh:construct "CONSTRUCT { ?r ex:near ?t } { ?r ex:near ?s . ?s wg:leadsTo ?t }" ."""


def view_with(rules, mode="auto"):
    return View(model_of(ROW, '<> wg:uses "core@2", "team.ttl" .', {"team.ttl": HEAD + rules}), mode)


def test_rules_run_until_they_give_nothing_new():
    assert len(view_with(SPREADING).graph.pairs(NamedNode("https://example.org/near"))) == 16


def test_rules_do_not_run_with_derivation_off():
    assert view_with(SPREADING, "off").derived == {}


def test_explain_cites_the_rule_with_its_line():
    explanation = explain(view_with(SPREADING), "a", "ex:near", "d")
    assert explanation.rule == "ex:onward (team.ttl:4)"
    assert "it is one more step" in str(explanation)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("CONSTRUCT { ?r ex:has [] } { ?r a wg:Floor }", "after 100 rounds"),
        ("SELECT * { ?r a wg:Room }", "is not a CONSTRUCT query"),
    ],
)
def test_a_rule_that_cannot_finish_is_a_finding(query, cause):
    (finding,) = check_view(view_with(f'ex:rule a wg:Rule ; sh:construct "{query}" .'))
    assert (finding.code, finding.file, finding.line) == ("invalid-package", "team.ttl", 3)
    assert cause in finding.message


def test_containment_is_restated_in_the_words_of_bot():
    view = View(model_of(two_rooms(objects=[{"name": "chair", "model": "chair", "pose": [1, 1]}])))
    assert {view.model.show(triple) for triple in view.triples if triple.predicate in BOT} == {
        "floor:0 bot:hasSpace room:a",
        "floor:0 bot:hasSpace room:b",
        "room:a bot:containsElement obj:chair",
        "room:a bot:adjacentElement door:ab",
        "room:b bot:adjacentElement door:ab",
    }
