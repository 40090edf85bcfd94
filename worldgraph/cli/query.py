from enum import StrEnum
from typing import Annotated

import typer

from worldgraph.cli.common import (
    BaseOption,
    Derive,
    DeriveOption,
    PackagesOption,
    SparqlFile,
    SparqlText,
    WorldsArgument,
    opened,
    say,
    say_json,
    sparql_from,
    tell,
)


class ResultFormat(StrEnum):
    table = "table"
    csv = "csv"
    json = "json"


def query(
    worlds: WorldsArgument,
    text: SparqlText = None,
    file: SparqlFile = None,
    format: Annotated[ResultFormat, typer.Option(help="How to print the result.")] = ResultFormat.table,
    derive: DeriveOption = Derive.auto,
    base: BaseOption = None,
    package: PackagesOption = None,
) -> None:
    """Ask worlds a question in SPARQL 1.1.

    Example: worldgraph query my_world -q 'SELECT ?room { room:lobby wg:leadsTo+ ?room }'
    """
    from kg_core.query.dataset import Dataset
    from kg_core.query.results import as_turtle
    from kg_core.view import View
    from world_io.discovery import expanded

    sparql, origin = sparql_from(text, file)
    models = [
        opened(spec, name=name, base=base, packages=package or ()).model
        for spec, name in expanded(worlds).items()
    ]
    dataset = Dataset([View(model, derive.value) for model in models])
    result = dataset.query(sparql, origin)
    for sentence in dataset.misspellings(sparql):
        tell(f"warning: {sentence}")
    if format == ResultFormat.json:
        say_json(result.to_json())
    elif format == ResultFormat.csv:
        print(result.to_csv(), end="")
    else:
        say((as_turtle(result, dataset.prefixes) or repr(result)).rstrip("\n"))
