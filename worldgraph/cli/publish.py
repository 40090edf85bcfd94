from typing import Annotated

import typer

from worldgraph.cli.common import (
    EXIT_NO,
    BaseOption,
    Derive,
    DeriveOption,
    PackagesOption,
    WorldsArgument,
    opened,
    say,
    tell,
)
from worldgraph.cli.query import TIMEOUT_S, TimeoutOption


def publish(
    worlds: WorldsArgument,
    endpoint: Annotated[str, typer.Option(metavar="URL", help="Where the server takes SPARQL updates.")],
    timeout: TimeoutOption = TIMEOUT_S,
    derive: DeriveOption = Derive.auto,
    base: BaseOption = None,
    package: PackagesOption = None,
) -> None:
    """Put worlds on a SPARQL 1.1 server. Each replaces its own named graph.

    To log in, set WORLDGRAPH_ENDPOINT_USER and WORLDGRAPH_ENDPOINT_PASSWORD, or WORLDGRAPH_ENDPOINT_TOKEN.

    \b
    Example:
      worldgraph publish my_worlds --endpoint http://localhost:7878/update
    """
    from kg_core.findings import InvalidWorldError
    from kg_core.view import View
    from world_io.discovery import named_apart
    from world_io.endpoint import Endpoint

    server, names, failed = Endpoint(endpoint, timeout), named_apart(worlds, base), 0
    for spec, name in names.items():
        try:
            view = View(opened(spec, name=name, base=base, packages=package or ()).model, derive.value)
            server.publish(view)
        except InvalidWorldError as refusal:
            if len(names) == 1:
                raise
            failed += 1
            tell(str(refusal))
        else:
            say(f"{view.model.name}: {len(view.triples):,} triples in <{view.model.ids.base}>")
    if failed:
        tell(f"error: {failed} of {len(names)} worlds could not be read, and were not published.")
        raise typer.Exit(EXIT_NO)
