from enum import StrEnum
from typing import Annotated

import typer

from worldgraph.cli import completion
from worldgraph.cli.common import (
    BaseOption,
    Derive,
    DeriveOption,
    ForceOption,
    OutputFolder,
    PackagesOption,
    WorldArgument,
    opened,
    say,
    tell,
)

_MOST_LISTED = 6


class Target(StrEnum):
    arena = "arena"
    rdf = "rdf"
    map = "map"
    mjcf = "mjcf"
    sdf = "sdf"
    usd = "usd"


class Syntax(StrEnum):
    turtle = "turtle"
    nquads = "nquads"
    jsonld = "jsonld"


def export(
    world: WorldArgument,
    to: Annotated[Target, typer.Option(help="An Arena world, the graph, Nav2 maps, or a simulator's model.")],
    output: OutputFolder,
    syntax: Annotated[Syntax, typer.Option(help="For rdf.")] = Syntax.turtle,
    derive: DeriveOption = Derive.auto,
    base: BaseOption = None,
    resolution: Annotated[
        float, typer.Option(metavar="METRES", help="For map and sdf: the size of a cell.")
    ] = 0.05,
    scenario: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            autocompletion=completion.scenario_names,
            help="For sdf: add its objects, and its people as they start.",
        ),
    ] = None,
    robot: Annotated[
        bool, typer.Option("--robot", help="For sdf: add a robot with cmd_vel, scan and odom, for ROS.")
    ] = False,
    spectator: Annotated[
        bool, typer.Option("--spectator", help="For sdf: add a camera that can film the whole world.")
    ] = False,
    package: PackagesOption = None,
    force: ForceOption = False,
) -> None:
    """Write a world in another tool's format.

    \b
    Example:
      worldgraph export small_clinic --to mjcf -o clinic_mj
    """
    from kg_core.view import View
    from runtime_bridge.robots.base import Robot
    from worldgraph import exports

    loaded = opened(world, base=base, packages=package or ())
    request = exports.Request(
        loaded,
        View(loaded.model, derive.value),
        output,
        syntax.value,
        resolution,
        scenario,
        Robot() if robot else None,
        spectator,
    )
    files, remarks = exports.export(to.value, request, force=force)
    for remark in remarks:
        tell(remark)
    few = len(files) <= _MOST_LISTED
    say(
        "\n".join(f"Wrote {output / name}" for name in files)
        if few
        else f"Wrote {len(files)} files to {output}"
    )
