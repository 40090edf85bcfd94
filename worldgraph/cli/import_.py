"""`worldgraph import`: a world from another tool's file."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from worldgraph.cli import completion
from worldgraph.cli.common import (
    EXIT_NO,
    ForceOption,
    Format,
    FormatOption,
    OutputFolder,
    opened,
    say,
    say_json,
    tell,
)


class Origin(StrEnum):
    sdf = "sdf"
    rmf = "rmf"
    map = "map"
    kachaka = "kachaka"


def import_(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", help="A Gazebo world, an Open-RMF building, a map's YAML or a Kachaka layout."
        ),
    ],
    output: OutputFolder,
    origin: Annotated[Origin | None, typer.Option("--from", help="[default: told from the file]")] = None,
    resource_path: Annotated[
        list[Path] | None, typer.Option(metavar="DIR", help="Look here for the models that it includes.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="For a Kachaka layout's ranges, over its own seed.")
    ] = None,
    onto: Annotated[
        str | None,
        typer.Option(
            metavar="WORLD",
            autocompletion=completion.world_names,
            help="Lay a Kachaka layout over a copy of this world.",
        ),
    ] = None,
    force: ForceOption = False,
    output_format: FormatOption = Format.text,
) -> None:
    """Bring in a world from Gazebo, Open-RMF, Nav2 or Kachaka.

    It lists what it assumed, and what it could not carry over.

    \b
    Examples:
      worldgraph import map.yaml -o my_world
      worldgraph import depot.sdf --resource-path models -o depot
    """
    from world_io.disk.output import require_free
    from world_io.importing.original import Original
    from world_io.saving import save_as
    from worldgraph.importing import imported

    require_free(output, force=force)
    original = Original(file, resource_path or (), seed, opened(onto) if onto else None)
    made = imported(original, origin.value if origin else None)
    save_as(made.loaded.folder, output, force=force)
    errors = made.errors()
    if output_format is Format.json:
        remarks = {"left_out": made.left_out, "assumed": made.assumed, "errors": list(map(str, errors))}
        say_json({"world": str(output), "from": made.format} | remarks)
    else:
        for label, sentences in (("assumed", made.assumed), ("left out", made.left_out)):
            for sentence in sentences:
                tell(f"{label}: {sentence}")
        for finding in errors:
            tell(str(finding))
        if warnings := made.warnings():
            tell(f"warnings: {len(warnings)}, which 'worldgraph check' lists.")
        levels = made.loaded.model.layout.levels
        counts = {"levels": len(levels)} | {
            word: sum(len(getattr(level, key)) for level in levels)
            for word, key in (("rooms", "zones"), ("doors", "doors"), ("objects", "objects"))
        }
        say(f"Wrote {output} ({', '.join(f'{word}: {count}' for word, count in counts.items())}).")
    if errors:
        raise typer.Exit(EXIT_NO)
