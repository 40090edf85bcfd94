"""What tests of the readers and of derivation ask of a world."""

import pytest

from kg_core.findings import InvalidWorldError
from kg_core.view import View
from ontology.namespaces import WG
from tests.support import model_of, two_rooms


def level_of(layout):
    return model_of(layout).layout.levels[0]


def entry_of(key, **keys):
    """The one entry, named `e`, that a world of two rooms lists under `key`."""
    return model_of(two_rooms(**{key: [{"name": "e", **keys}]})).layout.entries["e"]


def mistakes_in(layout, turtle=None, files=None):
    with pytest.raises(InvalidWorldError) as refusal:
        model_of(layout, turtle, files)
    return list(refusal.value.findings)


def mistake_in(layout, turtle=None, files=None):
    """Fails unless there is exactly one."""
    findings = mistakes_in(layout, turtle, files)
    assert len(findings) == 1, findings
    return findings[0]


def kg_yaml(uses=("core@2",), **lists):
    return {"kg.yaml": {"format": "arena-kg/1", "uses": list(uses), **lists}}


def fact(subject, verb, value, **keys):
    return {"subject": subject, "verb": verb, "object": value, **keys}


def pairs(model, verb, mode="auto"):
    """The names, or for literals the texts, that a verb joins in the whole view."""

    def name(term):
        return entity.name if (entity := model.ids.id(term)) else term.value

    return {(name(t.subject), name(t.object)) for t in View(model, mode).triples if t.predicate == WG[verb]}


def both_ways(*words):
    """`both_ways("ab")` is a to b and b to a."""
    return {pair for here, there in words for pair in ((here, there), (there, here))}
