"""`worldgraph serve`: a workbench in the browser, a SPARQL endpoint and an HTTP API."""

from contextlib import suppress
from typing import Annotated

import typer

from worldgraph.cli import completion
from worldgraph.cli.common import tell
from worldgraph.cli.planning import BaseUrlOption, ModelOption, NoCacheOption, OfflineOption
from worldgraph.extras import require_extra

PORT = 5501
"""Where Arena's manual looks for a generation server."""


def serve(
    worlds: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[WORLD_OR_DIR...]",
            autocompletion=completion.world_names,
            help="Worlds by folder or name, or folders of worlds.",
        ),
    ] = None,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where to listen. Any but loopback needs a token.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free one.")] = PORT,
    token: Annotated[
        str | None,
        typer.Option(
            metavar="TEXT",
            envvar="WORLDGRAPH_SERVER_TOKEN",
            help="What clients must send. One is made up if it is needed.",
        ),
    ] = None,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A further name that the server goes by.")
    ] = None,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", min=0.01, max=86400, help="How long a query may run.")
    ] = 30,
    max_rows: Annotated[int, typer.Option(metavar="N", min=1, help="The most rows of a result.")] = 100_000,
    workers: Annotated[
        int, typer.Option(metavar="N", min=1, max=64, help="How many queries run at once.")
    ] = 4,
    open_page: Annotated[bool, typer.Option("--open", help="Open the page in a browser.")] = False,
    offline: OfflineOption = False,
    model: ModelOption = None,
    base_url: BaseUrlOption = None,
    no_cache: NoCacheOption = False,
) -> None:
    """Serve a workbench, a SPARQL endpoint and an HTTP API.

    It follows the files as they change, and never writes to them. Ctrl-C stops it.

    \b
    Examples:
      worldgraph serve hospital_ward --open
      worldgraph serve my_worlds/ --host 0.0.0.0
    """
    require_extra("serve", "Serving")
    import webbrowser

    from generative.endpoint import configured_endpoint
    from worldgraph.server.backend import Backend
    from worldgraph.server.library import Library
    from worldgraph.server.listening import Server, address, listener, page_link
    from worldgraph.server.settings import Limits, Settings

    planner = None if offline else configured_endpoint(model, base_url, cache=not no_cache)
    limits = Limits(timeout, max_rows, workers)
    settings = Settings(host, tuple(allow_host or ()), token, limits, planner).secured()
    library = Library(worlds or [])
    count = len(library.shelf().worlds)
    with listener(host, port) as socket, suppress(KeyboardInterrupt):
        port = socket.getsockname()[1]

        def announce() -> None:
            root = address(settings, port)
            tell(
                f"Serving {count} world{'s' * (count != 1)}. SPARQL: {root}/sparql  API: {root}/openapi.json"
            )
            if settings.is_exposed:
                tell("warning: HTTP is not encrypted. Beyond a network that you trust, use a TLS proxy.")
            print(page_link(settings, port), flush=True)
            if open_page:
                webbrowser.open(page_link(settings, port))

        Server(Backend(library, settings), announce).run([socket])
