"""What the commands share: their usual arguments, and where their words go."""

import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from world_io.loading import LoadedWorld

EXIT_NO = 1
"""The answer is no: errors were found, or a request cannot be met."""
EXIT_UNUSABLE = 2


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
        metavar="WORLD", help="A world's folder, its world.yaml, its name, or a list like a[0],b."
    ),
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


def opened(spec: str, *, name: str | None = None, base: str | None = None) -> "LoadedWorld":
    """Opens a world for a command other than `check`, and tells of what is wrong in its files."""
    from kg_core.check.stated_words import graph_mistakes
    from world_io.loading import open_world

    loaded = open_world(spec, name=name, base=base)
    for finding in (*loaded.model.findings, *graph_mistakes(loaded.model)):
        tell(str(finding))
    return loaded
