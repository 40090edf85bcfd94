from pathlib import Path

import pyshacl
import pytest
import rdflib

from kg_core.rdflib_terms import to_rdflib
from ontology.namespaces import SH, WG
from ontology.package import PackageError, built_in, built_in_ids
from ontology.spelling import did_you_mean, spelling_or_choices
from ontology.vocabulary import Vocabulary
from worldgraph.reference import pages

ROOT = Path(__file__).parents[2]


def test_arena_knows_exactly_its_six_packages():
    known = {name for name in built_in_ids() if built_in(name).known_to_arena}
    assert known == {"core@1", "core@2", "social@1", "access@1", "space@1", "robot@1"}


def test_every_package_is_well_formed_shacl():
    shapes_of_shapes = rdflib.Graph().parse(Path(pyshacl.__file__).parent / "assets" / "shacl-shacl.ttl")
    shapes = to_rdflib(Vocabulary.of().triples)
    conforms, _, text = pyshacl.validate(shapes, shacl_graph=shapes_of_shapes)
    assert conforms, text


@pytest.mark.parametrize("name", built_in_ids())
def test_every_word_is_explained_and_the_file_is_named_after_its_package(name):
    package = built_in(name)
    assert package.id == name
    assert [word.name for word in (*package.classes, *package.properties) if not word.comment] == []


def test_every_verb_and_constraint_has_a_shape():
    words = Vocabulary.of()
    targets = {term for key in (SH.targetSubjectsOf, SH.targetClass) for _, term in words.graph.pairs(key)}
    needed = {word.term for word in (*words.named("verb").values(), *words.constraints.values())}
    assert needed <= targets


def test_a_bare_name_is_the_newest_version():
    assert built_in("core").id == "core@2"


def test_version_1_of_core_lacks_what_version_2_added():
    assert WG.placed not in Vocabulary.of("core@1").owners
    assert WG.placed in Vocabulary.of("core@2").owners


@pytest.mark.parametrize(
    ("uses", "cause"),
    [
        (("core@1", "core@2"), "Both core@1 and core@2"),
        (("core@2", "access@1"), "requires social@1"),
        (("spaec@1",), "Did you mean 'space@1'"),
    ],
)
def test_packages_that_make_no_vocabulary_are_refused(uses, cause):
    with pytest.raises(PackageError, match=cause):
        Vocabulary.of(*uses)


def test_a_guess_ignores_case_and_separators():
    assert did_you_mean("left_of", ["leftOf", "rightOf"]) == " Did you mean 'leftOf'?"


def test_the_choices_are_listed_where_none_is_close():
    assert spelling_or_choices("zebra", ["a", "b"]) == " Choose from: a, b."


@pytest.mark.parametrize("name", pages())
def test_the_reference_pages_are_up_to_date(name):
    assert (ROOT / "docs" / name).read_text(encoding="utf-8") == pages()[name], "Run make docs."
