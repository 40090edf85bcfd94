from pathlib import Path
from typing import Annotated

import typer

from worldgraph.cli.common import ForceOption, PackagesOption, WorldArgument, opened, say


def draw(
    world: WorldArgument,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="A .png or .svg file.")],
    findings: Annotated[bool, typer.Option("--findings", help="Mark what check finds.")] = False,
    package: PackagesOption = None,
    force: ForceOption = False,
) -> None:
    """Draw a labelled floor plan.

    \b
    Example:
      worldgraph draw small_clinic -o plan.png --findings
    """
    from worldgraph.draft import Draft
    from worldgraph.world import World

    World(Draft.of(opened(world, packages=package or ()))).draw(output, findings=findings, force=force)
    say(f"Wrote {output}")
