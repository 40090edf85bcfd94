import pytest
from hypothesis import given

from kg_core.ids import Id, Ids, world_iri
from kg_core.literals import from_literal, to_literal
from ontology.errors import WorldgraphError
from tests.strategies import names, scalars


@given(names, names)
def test_any_id_comes_back_from_its_iri(kind, name):
    ids = Ids(world_iri(name))
    assert ids.id(ids.iri(kind, name)) == Id(kind, name)


@given(scalars)
def test_any_scalar_comes_back_from_its_literal(value):
    assert repr(from_literal(to_literal(value))) == repr(value)


@pytest.mark.parametrize(
    ("base", "iri"),
    [
        (None, "urn:worldgraph:world:wing/ward%201"),
        ("https://worlds.test/", "https://worlds.test/wing/ward%201"),
        ("https://worlds.test/w#", "https://worlds.test/w"),
    ],
)
def test_a_base_is_the_worlds_iri_or_the_start_of_it(base, iri):
    assert world_iri("wing/ward 1", base) == iri


@pytest.mark.parametrize("base", ["relative", "urn:a b", "urn:a#b"])
def test_a_base_must_be_an_absolute_iri_without_a_fragment(base):
    with pytest.raises(WorldgraphError, match="not an absolute IRI"):
        world_iri("ward", base)
