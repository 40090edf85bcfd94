"""A team's own words, misspelt in its own shapes and rules, which then match nothing and pass."""

from collections.abc import Iterator

from pyoxigraph import Literal, NamedNode, Triple

from kg_core.findings import Finding, Source, warning
from kg_core.query.tokens import named_iris
from kg_core.view import View
from ontology.namespaces import SH, local_name
from ontology.spelling import closest

_NAMING = (SH.targetClass, SH.targetSubjectsOf, SH.targetObjectsOf, SH.path, SH.inversePath, SH["class"])
_QUERIES = (SH.select, SH.ask, SH.construct)


def misspelt_own_words(view: View) -> Iterator[Finding]:
    """A word need not be declared, so only one that is unused, and close to a declared one, is reported."""
    model = view.model
    own = [package for package in model.vocabulary.packages if package.file]
    declared = [cls.term for package in own for cls in package.classes]
    declared += [word.term for package in own for word in package.properties]
    if not declared:
        return
    in_use = {term for triple in view.triples for term in (triple.predicate, triple.object)}
    in_use |= {triple.subject for triple in model.vocabulary.triples}
    for package in own:
        mentions = ((word, triple) for triple in package.triples for word in _words(triple))
        for word, triple in mentions:
            namespace = word.value.removesuffix(local_name(word))
            kin = {local_name(term): term for term in declared if term.value.startswith(namespace)}
            if word not in in_use and (guess := closest(local_name(word), kin)):
                message = f"Nothing defines or uses '{model.show(word)}', so it matches nothing."
                at = Source(package.file or "", package.lines.get(triple.subject, 1))
                yield warning("unknown-word", message, at, mend=f"Did you mean '{model.show(kin[guess])}'?")


def _words(triple: Triple) -> list[NamedNode]:
    value = triple.object
    if triple.predicate in _QUERIES and isinstance(value, Literal):
        return [NamedNode(iri) for iri in named_iris(value.value, {}) if ":" in iri]
    return [value] if triple.predicate in _NAMING and isinstance(value, NamedNode) else []
