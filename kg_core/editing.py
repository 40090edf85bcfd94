"""Changes to a world's stated triples. What is projected or derived cannot be edited, only its causes."""

from collections.abc import Collection, Iterable
from itertools import pairwise

from pyoxigraph import DefaultGraph, NamedNode, Quad, Store, Triple

from kg_core.findings import Source
from kg_core.query.dataset import prefixes_for, quads
from kg_core.query.errors import UPDATE_KEYWORDS, QueryError, syntax_error
from kg_core.query.tokens import code_tokens, keywords
from kg_core.stated import Origin, StatedGraph
from kg_core.view import View
from ontology.errors import WorldgraphError
from ontology.package import built_in
from ontology.vocabulary import BASE_PACKAGE, Vocabulary

EDITED = Origin(Source("(edit)"))
_QUERY_KEYWORDS = frozenset({"SELECT", "ASK", "CONSTRUCT", "DESCRIBE"})
_WHOLE_VIEW = NamedNode("urn:worldgraph:view")


def edited(view: View, added: Collection[Triple], removed: Collection[Triple]) -> StatedGraph:
    """A word from a built-in package that is not in use yet brings that package in."""
    stated = view.model.stated
    for triple in removed:
        _require_removable(view, triple)
    kept = stated.without(removed).origins
    origins = {**kept, **{t: EDITED for t in added if t not in kept or kept[t].linked}}
    return StatedGraph(_uses_with(view, added), origins, stated.prefixes)


def effect_of(view: View, update: str, origin: str = "update") -> tuple[list[Triple], list[Triple]]:
    """The triples that a SPARQL update adds and removes. Its patterns see the whole graph."""
    words = keywords(update)
    if words & _QUERY_KEYWORDS and not words & UPDATE_KEYWORDS:
        raise QueryError(f"{origin}: This is a query, not an update. Run it with 'query'.")
    if words & {"GRAPH", "WITH", "USING"}:
        raise QueryError(f"{origin}: An update works on one world's graph. Leave out GRAPH, WITH and USING.")
    as_written = _by_stored_form(view.triples)
    after = _run(view, update, origin, quads(view.triples, DefaultGraph()))
    removed = [triple for stored in as_written.keys() - after for triple in as_written[stored]]
    added = after - as_written.keys()
    # Stating what is derived already changes nothing above. It shows when only stated triples are the target.
    start = [*quads(view.stated, DefaultGraph()), *quads(view.triples, _WHOLE_VIEW)]
    for stored in _run(view, _reading_whole_view(update), origin, start) & after & as_written.keys():
        added |= {t for t in as_written[stored] if t in view.derived and t not in view.stated}
    return sorted(added, key=str), sorted(removed, key=str)


def _require_removable(view: View, triple: Triple) -> None:
    model = view.model
    origin = model.stated.origins.get(triple)
    if origin and not origin.linked:
        return
    if origin:
        cause = f"belongs to a linked world, at {origin.source}"
    elif triple in view.derived:
        cause = f"is derived, because {view.derived[triple].because}. Change what it follows from"
    elif triple in view.projected:
        cause = f"comes from {model.source(triple)}. Change it there"
    else:
        cause = "is not in the graph"
    raise WorldgraphError(f"Cannot remove '{model.show(triple)}': it {cause}.")


def _uses_with(view: View, added: Iterable[Triple]) -> tuple[str, ...]:
    model, everything = view.model, Vocabulary.of()
    terms = [term for triple in added for term in (triple.subject, triple.predicate, triple.object)]
    kinds = (everything.kinds.get(entity.kind) for term in terms if (entity := model.ids.id(term)))
    words = [*terms, *(kind.term for kind in kinds if kind)]
    needed = {everything.owners[word] for word in words if word in everything.owners}
    needed |= {built_in(required) for package in needed for required in package.requires}
    in_use = {reference.partition("@")[0] for reference in (*model.stated.uses, BASE_PACKAGE)}
    return tuple(
        sorted([*model.stated.uses, *(package.id for package in needed if package.name not in in_use)])
    )


def _by_stored_form(triples: Iterable[Triple]) -> dict[Triple, list[Triple]]:
    """The store rewrites literals, `1.0` to `1` for one, and a save must not."""
    # Each goes into a graph of its own, whose name tells afterwards which triple a quad was.
    by_graph = {NamedNode(f"n:{index}"): triple for index, triple in enumerate(triples)}
    store = Store()
    store.extend(Quad(t.subject, t.predicate, t.object, name) for name, t in by_graph.items())
    forms: dict[Triple, list[Triple]] = {}
    for quad in store:
        assert isinstance(quad.graph_name, NamedNode)
        forms.setdefault(quad.triple, []).append(by_graph[quad.graph_name])
    return forms


def _run(view: View, update: str, origin: str, start: list[Quad]) -> set[Triple]:
    store, prefixes = Store(), prefixes_for([view])
    store.extend(start)
    try:
        store.update(update, base_iri=view.model.ids.base, prefixes=prefixes)
    except SyntaxError as problem:
        raise syntax_error(update, problem, prefixes, origin) from None
    except (OSError, RuntimeError) as problem:
        raise QueryError(f"{origin}: The update failed: {problem}") from None
    return {quad.triple for quad in store.quads_for_pattern(None, None, None, DefaultGraph())}


def _reading_whole_view(update: str) -> str:
    """With `USING` before each operation's own `WHERE`. It works backwards, so that offsets stay true."""
    depth, tokens = 0, code_tokens(update)
    for before, token in reversed(list(pairwise(tokens))):
        depth += {"}": 1, "{": -1}.get(token.text, 0)
        if token.keyword == "WHERE" and before.text == "}" and depth == 0:
            update = f"{update[: token.offset]}USING {_WHOLE_VIEW} {update[token.offset :]}"
    return update
