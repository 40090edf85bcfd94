from pathlib import Path
from typing import Annotated

import typer

from worldgraph.cli.batching import JobsOption
from worldgraph.cli.common import (
    EXIT_NO,
    BaseOption,
    Derive,
    DeriveOption,
    Format,
    FormatOption,
    PackagesOption,
    say,
    say_json,
    tell,
)


def index(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to search for worlds.")],
    store: Annotated[Path, typer.Option(metavar="PATH", help="The store, which is made if it is new.")],
    derive: DeriveOption = Derive.auto,
    base: BaseOption = None,
    package: PackagesOption = None,
    jobs: JobsOption = None,
    format: FormatOption = Format.text,
) -> None:
    """Keep many worlds in a database, for query --store.

    Only what has changed is read again.

    \b
    Example:
      worldgraph index my_worlds --store worlds.db
    """
    from worldgraph.indexing import OUTCOMES, index_folder

    names: dict[str, list[str]] = {outcome: [] for outcome in OUTCOMES}
    for name, outcome, remarks in index_folder(folder, store, derive.value, base, package or (), jobs):
        names[outcome].append(name)
        for remark in remarks:
            tell(remark)
        if outcome != "unchanged":
            tell(f"{outcome}: {name}")
    if format == Format.json:
        say_json({outcome: sorted(listed) for outcome, listed in names.items()})
    else:
        say(", ".join(f"{len(listed)} {outcome}" for outcome, listed in names.items()) + ".")
    if names["failed"]:
        raise typer.Exit(EXIT_NO)
