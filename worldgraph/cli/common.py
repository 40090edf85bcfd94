"""What the commands share: their usual arguments, and where their words go."""

import json
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from geometry.radii import ROBOT_RADIUS_M
from ontology.errors import WorldgraphError
from worldgraph.cli import completion

if TYPE_CHECKING:
    from world_io.loading import LoadedWorld

EXIT_NO = 1
"""The answer is no: errors were found, or a request cannot be met."""
EXIT_UNUSABLE = 2
RADIUS_DEFAULT = f"[default: {ROBOT_RADIUS_M}]"


class Format(StrEnum):
    text = "text"
    json = "json"


class Derive(StrEnum):
    auto = "auto"
    all = "all"
    off = "off"


WorldArgument = Annotated[
    str,
    typer.Argument(
        metavar="WORLD",
        autocompletion=completion.world_names,
        help="A world's folder, its world.yaml, its name, or a list like a[0],b.",
    ),
]
WorldsArgument = Annotated[
    list[str],
    typer.Argument(
        metavar="WORLD",
        autocompletion=completion.world_names,
        help="Worlds by folder or name, or folders to search for them.",
    ),
]
SparqlText = Annotated[str | None, typer.Option("--query", "-q", metavar="TEXT", help="The SPARQL text.")]
SparqlFile = Annotated[
    Path | None,
    typer.Option("--file", "-f", metavar="FILE", help="A file that holds it, or - for standard input."),
]
PackagesOption = Annotated[
    list[Path] | None, typer.Option(metavar="FILE", help="A Turtle file of your own words, shapes and rules.")
]
RobotRadiusOption = Annotated[
    float | None, typer.Option(metavar="METRES", help=f"Of the robot that must get about. {RADIUS_DEFAULT}")
]
OutputFolder = Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write.")]
ForceOption = Annotated[bool, typer.Option("--force", help="Overwrite what is there.")]
FormatOption = Annotated[Format, typer.Option("--format", help="How to print the result.")]
DeriveOption = Annotated[
    Derive,
    typer.Option(help="auto: stated facts win over geometry. all: geometry wins. off: derive nothing."),
]
BaseOption = Annotated[
    str | None, typer.Option(metavar="IRI", help="The world's IRI or, if it ends in / or :, the start of it.")
]


def say(text: str) -> None:
    """A result. Text is never read as markup."""
    print(text)


def say_json(data: object) -> None:
    print(json.dumps(data, indent=2, ensure_ascii=False))


def tell(text: str) -> None:
    """Progress, a warning or an error."""
    print(text, file=sys.stderr)


@contextmanager
def warnings_told() -> Iterator[None]:
    """Python's warnings, such as that a save dropped comments, in the words of a command."""
    with warnings.catch_warnings(record=True, action="always") as caught:
        yield
    for warning in caught or ():
        tell(f"warning: {warning.message}")


def sparql_from(text: str | None, file: Path | None) -> tuple[str, str]:
    """The text, and what messages call it."""
    from world_io.disk.text import decode

    if text is not None and file is None:
        return text, "query"
    if text is not None or file is None:
        raise WorldgraphError("Give the SPARQL either as text with -q or as a file with -f.")
    data = sys.stdin.buffer.read() if str(file) == "-" else file.read_bytes()
    return decode(data, str(file), []), str(file)


def opened(
    spec: str, *, name: str | None = None, base: str | None = None, packages: Sequence[Path] = ()
) -> "LoadedWorld":
    """Opens a world for a command other than `check`, and tells of what is wrong in its files."""
    from kg_core.check.stated_words import graph_mistakes
    from worldgraph.opening import open_in_project

    loaded = open_in_project(spec, name=name, base=base, packages=packages)
    for finding in (*loaded.model.findings, *graph_mistakes(loaded.model)):
        tell(str(finding))
    return loaded
