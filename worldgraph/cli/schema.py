from enum import StrEnum
from typing import Annotated

import typer

from worldgraph.cli.common import say_json


class FileKind(StrEnum):
    world = "world"
    kg = "kg"
    scenario = "scenario"
    annotation = "annotation"
    settings = "settings"


def schema(
    kind: Annotated[
        FileKind, typer.Argument(help=f"One of {', '.join(FileKind)}. [default: world]")
    ] = FileKind.world,
) -> None:
    """Print a file format's JSON Schema, for use in an editor.

    \b
    Example:
      worldgraph schema scenario > scenario.schema.json
    """
    from world_io.arena.schemas import json_schema

    say_json(json_schema(kind.value))
