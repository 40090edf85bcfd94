"""What the entities and words of some worlds are called. It asks in SPARQL, so they may be anywhere."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache, cached_property
from itertools import pairwise

from pyoxigraph import Literal, NamedNode, Triple

from kg_core.ids import CONSTRAINT_KIND, WORLD_NAMESPACE, Id, Ids, short_form
from kg_core.projection.facts import PART_KIND
from kg_core.query.errors import QueryError
from kg_core.query.results import Iri
from kg_core.query.tokens import code_tokens, named_iris
from kg_core.room_types import type_from_text
from ontology.graph import Term
from ontology.namespaces import PARAM, PREFIXES, RDF, RDFS, WG, local_name
from ontology.spelling import closest, did_you_mean
from ontology.vocabulary import Vocabulary

MOST_CANDIDATES = 50_000
"""For a likely spelling."""
_NAMING_WORDS = {f"wg:{word}": WG[word] for word in ("name", "type", "category", "model")}


class Names:
    def __init__(
        self, worlds: Mapping[str, str], prefixes: Mapping[str, str], column: Callable[[str], list[Term]]
    ) -> None:
        """`worlds` has each name by its world's IRI. `column` runs a SELECT of one variable."""
        self._worlds, self._prefixes, self._column = worlds, prefixes, column

    @cached_property
    def kinds(self) -> frozenset[str]:
        own = (prefix for prefix, iri in self._prefixes.items() if iri.endswith(f"#{prefix}/"))
        return frozenset({*Vocabulary.of().kinds, *own, CONSTRAINT_KIND, PART_KIND})

    def show(self, term: Term) -> str:
        """As a parameter could give it. Among several worlds, an entity gets its world's name in front."""
        if isinstance(term, Triple):
            return f"<<( {' '.join(map(self.show, (term.subject, term.predicate, term.object)))} )>>"
        if not isinstance(term, NamedNode):
            return str(term)
        world = term.value.partition("#")[0]
        if term.value in self._worlds:
            return self._worlds[world]
        if world in self._worlds and (entity := _id(term)):
            return str(entity) if len(self._worlds) == 1 else f"{self._worlds[world]}#{entity}"
        return short_form(term, self._prefixes)

    def without_world(self, text: str) -> str:
        return self._split(text)[1]

    def iri(self, text: str) -> NamedNode | None:
        """If the text is an IRI from a result, one in angle brackets, or a prefixed name."""
        prefix, colon, local = text.partition(":")
        with suppress(TypeError, ValueError):
            if isinstance(text, Iri) or text.startswith(WORLD_NAMESPACE):
                return NamedNode(text)
            if text.startswith("<") and text.endswith(">"):
                return NamedNode(text[1:-1])
            if colon and local and prefix in self._prefixes.keys() - self.kinds:
                return NamedNode(self._prefixes[prefix] + local)
        return None

    def entity(self, text: str, kind: str | None) -> NamedNode:
        """The one entity that an IRI, `lab`, `room:lab` or `clinic#room:lab` stands for."""
        if not text.isprintable() and text.encode(errors="ignore").decode() != text:
            raise QueryError(f"{text!a} is not valid Unicode text.")
        found = self._entities(text, kind)
        if not found:
            known = [node for node in self._named() if kind in (None, getattr(_id(node), "kind", ""))]
            is_bare = ":" not in text and "#" not in text
            choices = (Iri(node.value).name if is_bare else self.show(node) for node in known)
            raise QueryError(f"No {kind or 'entity'} is called '{text}'.{did_you_mean(text, choices)}")
        if len(found) > 1:
            choices = (self.show(node) for node in sorted(found, key=str)[:5])
            raise QueryError(f"'{text}' could be {' or '.join(choices)}{' or more' * (len(found) > 5)}.")
        if kind not in (None, Iri(found[0].value).kind):
            raise QueryError(f"{self.show(found[0])} is not of the kind '{kind}'.")
        return found[0]

    def misspellings(self, text: str) -> Iterator[str]:
        """A sentence for each word, id or name of a query that no triple has. It would just find nothing."""
        own = (iri for prefix, iri in self._prefixes.items() if prefix not in PREFIXES)
        spaces = (WG.iri, PARAM.iri, WORLD_NAMESPACE, *own)
        for iri, written in named_iris(text, dict(self._prefixes)).items():
            term = self.iri(f"<{iri}>")
            is_ours = iri.startswith(spaces) or iri.partition("#")[0] in self._worlds
            if term and is_ours and term not in _built_in_words() and not self._has(term):
                yield f"{written} is not in the graph.{self._advice(term)}"
        tokens = code_tokens(text)
        for word, value in dict.fromkeys(pairwise(token.text for token in tokens)):
            if word in _NAMING_WORDS and value[0] in "'\"" and "\\" not in value:
                yield from self._misspelt_value(word, value.strip(value[0]))
            elif word in ("a", "rdf:type") and (cls := self.iri(value)) and self._is_only_a_superclass(cls):
                yield f"Only subclasses of {value} have members. Write: a/rdfs:subClassOf* {value}"

    def _split(self, text: str) -> tuple[list[str], str]:
        """The worlds that a text may speak of, and the rest of it."""
        for iri, name in self._worlds.items() if "#" in text else ():
            if text.startswith(f"{name}#"):
                return [iri], text[len(name) + 1 :]
        return list(self._worlds), text

    def _entities(self, text: str, kind: str | None) -> list[NamedNode]:
        worlds, rest = self._split(text)
        entity = Id.parse(rest)
        if iri := self.iri(text):
            nodes = [iri]
        elif entity and entity.kind in self.kinds:
            nodes = [Ids(world).iri(*entity) for world in worlds]
        else:
            kinds = {kind} if kind else self.kinds - {PART_KIND}
            named = self._named(Literal(rest))
            return [n for n in named if n.value.partition("#")[0] in worlds and Iri(n.value).kind in kinds]
        # A role or a purpose exists by being mentioned, so the graph need not have it.
        known = Vocabulary.of().kinds.get(entity.kind) if entity else None
        if known and known.auto and len(nodes) == 1:
            return nodes
        listed = " ".join(map(str, nodes))
        return _nodes(self._column(f"SELECT DISTINCT ?e {{ VALUES ?e {{ {listed} }} ?e {WG.name} ?name }}"))

    def _named(self, name: Literal | None = None) -> list[NamedNode]:
        return _nodes(self._column(f"SELECT ?e {{ ?e {WG.name} {name or '?name'} }} LIMIT {MOST_CANDIDATES}"))

    def _has(self, term: NamedNode) -> bool:
        patterns = f"{{ {term} ?x ?o }} UNION {{ ?x {term} ?o }} UNION {{ ?x ?p {term} }}"
        return bool(self._column(f"SELECT ?x {{ GRAPH ?g {{ {patterns} }} }} LIMIT 1"))

    def _is_only_a_superclass(self, cls: NamedNode) -> bool:
        has_subclasses = bool(Vocabulary.of().graph.subjects(RDFS.subClassOf, cls))
        return has_subclasses and not self._column(f"SELECT ?s {{ ?s {RDF.type} {cls} }} LIMIT 1")

    def _advice(self, term: NamedNode) -> str:
        if term.value in self._worlds or term.value.startswith(WORLD_NAMESPACE) or _id(term):
            known = self._named()
        else:
            used = self._column(f"SELECT DISTINCT ?w {{ {{ ?s ?w ?o }} UNION {{ ?s {RDF.type} ?w }} }}")
            known = [*_built_in_words(), *_nodes(used)]
        kind = Iri(term.value).kind
        alike = {local_name(node): node for node in known if Iri(node.value).kind == kind}
        guess = closest(local_name(term), alike) or (local_name(term) in alike and local_name(term))
        return f" Did you mean {self.show(alike[guess])}?" if guess else ""

    def _misspelt_value(self, word: str, value: str) -> Iterator[str]:
        verb = _NAMING_WORDS[word]
        if not self._column(f"SELECT ?s {{ ?s {verb} {Literal(value)} }} LIMIT 1"):
            known = self._column(f"SELECT DISTINCT ?o {{ ?s {verb} ?o }} LIMIT {MOST_CANDIDATES}")
            values = [term.value for term in known if isinstance(term, Literal)]
            synonym = type_from_text(value) if verb == WG.type else None
            if guess := synonym.name if synonym and synonym.name in values else closest(value, values):
                yield f"Nothing has the {word} '{value}'. Did you mean '{guess}'?"


def _id(node: NamedNode) -> Id | None:
    return Ids(node.value.partition("#")[0]).id(node)


def _nodes(terms: list[Term]) -> list[NamedNode]:
    return [term for term in terms if isinstance(term, NamedNode)]


@cache
def _built_in_words() -> dict[NamedNode, None]:
    terms = (term for t in Vocabulary.of().triples for term in (t.subject, t.predicate, t.object))
    return dict.fromkeys(term for term in terms if isinstance(term, NamedNode) and term in WG)
