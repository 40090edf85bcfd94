from pathlib import Path

import pyshacl
import pytest
from pyoxigraph import Literal, Triple, parse

from docs.reference import pages
from kg_core.check.shacl.engines import ENGINES
from ontology.graph import Graph
from ontology.namespaces import SH, WG
from ontology.package import PackageError, built_in, built_in_ids
from ontology.vocabulary import Vocabulary

ROOT = Path(__file__).parents[2]


def test_arena_knows_exactly_its_six_packages():
    known = {name for name in built_in_ids() if built_in(name).known_to_arena}
    assert known == {"core@1", "core@2", "social@1", "access@1", "space@1", "robot@1"}


def test_every_package_is_well_formed_shacl():
    """The planted slip is found too, so the shapes of shapes are really applied."""
    w3c = parse(path=Path(pyshacl.__file__).parent / "assets" / "shacl-shacl.ttl")
    packages = Vocabulary.of().triples
    slip = Triple(WG.Planted, SH.minCount, Literal("one"))
    report = Graph(ENGINES["shifty"]([*packages, slip], [quad.triple for quad in w3c]))
    assert {node for _, node in report.pairs(SH.focusNode)} == {WG.Planted}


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


@pytest.mark.parametrize("name", pages())
def test_the_reference_pages_are_up_to_date(name):
    assert (ROOT / "docs" / name).read_text(encoding="utf-8") == pages()[name], "Run make docs."
