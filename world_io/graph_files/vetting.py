"""Refuses the mistakes in a team's package that would make a shape pass without checking anything."""

from collections.abc import Iterator, Mapping

from pyoxigraph import Literal, NamedNode, Store, Triple

from kg_core.findings import Finding, Source, error
from kg_core.query.errors import syntax_error
from kg_core.query.service import require_no_service
from kg_core.query.tokens import keywords, named_iris
from ontology.namespaces import GEOF, SH, WG, WGF, XSD, local_name
from ontology.spelling import closest, did_you_mean
from ontology.vocabulary import Vocabulary

QUERIES = (SH.select, SH.ask, SH.construct)

_COUNTS = (SH.minCount, SH.maxCount, SH.minLength, SH.maxLength, SH.qualifiedMinCount, SH.qualifiedMaxCount)


def package_mistakes(sources: Mapping[Triple, Source], prefixes: dict[str, str]) -> Iterator[Finding]:
    for triple, at in sources.items():
        causes = [*_unknown_words([triple.predicate, triple.object]), *_unusable(triple)]
        if triple.predicate in QUERIES and isinstance(triple.object, Literal):
            causes += _query_mistakes(triple.object.value, prefixes, is_rule=triple.predicate == SH.construct)
        yield from (error("invalid-package", cause, at) for cause in causes)


def _unusable(triple: Triple) -> Iterator[str]:
    value = triple.object
    if triple.predicate == SH.rule:
        yield "sh:rule is not run. Write the rule as a wg:Rule with an sh:construct query."
    if triple.predicate in _COUNTS and not (isinstance(value, Literal) and value.datatype == XSD.integer):
        yield f"sh:{local_name(triple.predicate)} takes a whole number; found {value}."


def _unknown_words(terms: list[object]) -> Iterator[str]:
    from rdflib.namespace import SH as STANDARD

    # rdflib lists apart the words that Python reserves.
    shacl_words = [*STANDARD.__annotations__, "and", "class", "in", "not", "or"]
    triples = Vocabulary.of().triples
    for term in terms:
        name = local_name(term) if isinstance(term, NamedNode) else ""
        if name and term in SH and name not in shacl_words:
            yield f"SHACL has no word 'sh:{name}'.{did_you_mean(name, shacl_words)}"
        elif name and term in WG and not any(term in (t.subject, t.predicate, t.object) for t in triples):
            words = (local_name(word) for word in Vocabulary.of().owners if isinstance(word, NamedNode))
            guess = closest(name, words)
            yield f"Unknown word 'wg:{name}'." + (f" Did you mean 'wg:{guess}'?" if guess else "")


def _query_mistakes(text: str, prefixes: dict[str, str], *, is_rule: bool) -> Iterator[str]:
    if "SERVICE" in keywords(text):
        yield "A shape or a rule cannot use SERVICE: a check must not depend on the network."
        return
    try:
        require_no_service(text, prefixes)
        Store().query(text.replace("$PATH", "?PATH"), prefixes=prefixes)
    except SyntaxError as problem:
        yield str(syntax_error(text, problem, prefixes)).split("\n")[0]
        return
    except RuntimeError:
        pass  # It parses, and only calls a function that this empty store lacks.
    iris = named_iris(text, prefixes)
    yield from _unknown_words([NamedNode(iri) for iri in iris if iri.startswith(WG.iri)])
    for iri, written in iris.items():
        if iri.startswith((GEOF.iri, WGF.iri)) and not is_rule:
            yield f"SHACL engines do not know {written}. Derive the fact with a wg:Rule instead."
