from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ontology.errors import WorldgraphError
from worldgraph.cli import completion
from worldgraph.cli.common import (
    BaseOption,
    Derive,
    DeriveOption,
    PackagesOption,
    SparqlFile,
    SparqlText,
    opened,
    say,
    say_json,
    sparql_from,
    tell,
)

if TYPE_CHECKING:
    from kg_core.query.queryable import Queryable

TIMEOUT_S = 60.0
TimeoutOption = Annotated[
    float, typer.Option(metavar="SECONDS", min=0.001, max=86400, help="How long to wait for the endpoint.")
]


class ResultFormat(StrEnum):
    table = "table"
    csv = "csv"
    json = "json"


def query(
    worlds: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="WORLD",
            autocompletion=completion.world_names,
            help="Worlds by folder or name, or folders to search for them.",
        ),
    ] = None,
    text: SparqlText = None,
    file: SparqlFile = None,
    named: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", autocompletion=completion.query_names, help="One of the ready-made queries."
        ),
    ] = None,
    param: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="The value of a parameter or a variable.")
    ] = None,
    listing: Annotated[bool, typer.Option("--list", help="List the named queries, or show one.")] = False,
    store: Annotated[Path | None, typer.Option(metavar="PATH", help="Ask a store that index made.")] = None,
    endpoint: Annotated[str | None, typer.Option(metavar="URL", help="Ask a SPARQL server.")] = None,
    timeout: TimeoutOption = TIMEOUT_S,
    format: Annotated[ResultFormat, typer.Option(help="How to print the result.")] = ResultFormat.table,
    derive: DeriveOption = Derive.auto,
    base: BaseOption = None,
    package: PackagesOption = None,
) -> None:
    """Ask worlds a question in SPARQL 1.1.

    \b
    Examples:
      worldgraph query small_clinic -q 'SELECT ?room { room:lobby wg:leadsTo+ ?room }'
      worldgraph query small_clinic --named narrow-doors --param width=1.1
    """
    from kg_core.query.catalogue import named_query
    from kg_core.query.results import as_turtle

    if listing:
        if format != ResultFormat.table:
            raise WorldgraphError("--format is for the result of a query, and does not go with --list.")
        say(named_query(named).text.rstrip() if named else _listing())
        return
    if [text, file, named].count(None) != 2:
        raise WorldgraphError("Give the query as text with -q, as a file with -f, or by name with --named.")
    if [worlds or None, store, endpoint].count(None) != 2:
        raise WorldgraphError("Give exactly one of: worlds, --store or --endpoint.")
    if not worlds and (derive != Derive.auto or base or package):
        raise WorldgraphError("--derive, --base and --package apply when worlds are indexed or published.")
    sparql, origin = sparql_from(text, file) if named is None else ("", named_query(named).name)
    params = _params(param or [])
    with _source(worlds or [], store, endpoint, timeout, derive, base, package or []) as source:
        result = source.query(sparql, origin, params) if named is None else source.named(named, params)
        for sentence in result.warnings:
            tell(f"warning: {sentence}")
    if format == ResultFormat.json:
        say_json(result.to_json())
    elif format == ResultFormat.csv:
        print(result.to_csv(), end="")
    else:
        say((as_turtle(result, source.prefixes) or repr(result)).rstrip("\n"))


def _listing() -> str:
    from kg_core.query.catalogue import named_queries

    return "\n".join(
        f"{' '.join([name, *map(str, query.parameters.values())])}\n    {query.summary}"
        for name, query in named_queries().items()
    )


def _params(pairs: list[str]) -> dict[str, object]:
    from kg_core.query.parameters import Typed

    params: dict[str, object] = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise WorldgraphError(f"--param takes KEY=VALUE; found '{pair}'.")
        if (key := key.lstrip("?$")) in params:
            raise WorldgraphError(f"The parameter '{key}' is given twice.")
        params[key] = Typed(value)
    return params


@contextmanager
def _source(
    worlds: list[str],
    store: Path | None,
    endpoint: str | None,
    timeout: float,
    derive: Derive,
    base: str | None,
    packages: list[Path],
) -> "Iterator[Queryable]":
    if store is not None:
        from worldgraph.stores import open_store

        with open_store(store) as stored:
            yield stored
    elif endpoint is not None:
        from world_io.endpoint import Endpoint, PublishedWorlds

        yield PublishedWorlds(Endpoint(endpoint, timeout))
    else:
        from kg_core.query.dataset import Dataset
        from kg_core.view import View
        from world_io.discovery import named_apart

        names = named_apart(worlds, base)
        models = (opened(spec, name=name, base=base, packages=packages).model for spec, name in names.items())
        yield Dataset([View(model, derive.value) for model in models])
