"""`worldgraph nav`: NAV@r, with the flags of Arena's `nav_at_r`."""

from pathlib import Path
from typing import Annotated

import typer

from geometry.radii import ROBOT_RADIUS_M
from ontology.errors import WorldgraphError
from worldgraph.cli.common import (
    RADIUS_DEFAULT,
    ForceOption,
    Format,
    FormatOption,
    WorldArgument,
    opened,
    say,
    say_json,
    tell,
)


def nav(
    world: WorldArgument,
    radius: Annotated[
        float | None, typer.Option(metavar="METRES", help=f"The robot's footprint radius. {RADIUS_DEFAULT}")
    ] = None,
    robot: Annotated[
        str | None,
        typer.Option(metavar="NAME|DIR", help="Take the radius from a robot's name or its caps/mobile.yaml."),
    ] = None,
    walls_only: Annotated[bool, typer.Option("--walls-only", help="Leave the objects out.")] = False,
    start: Annotated[
        str | None, typer.Option(metavar="X,Y", help="Also give the share that is reached from this point.")
    ] = None,
    estimate_sizes: Annotated[
        bool, typer.Option("--estimate-sizes", help="Give objects without a box the size of their kind.")
    ] = False,
    use_scale: Annotated[bool, typer.Option("--use-scale", help="Apply each object's scale.")] = False,
    locked: Annotated[bool, typer.Option("--locked", help="Shut the doors that start locked.")] = False,
    lock: Annotated[list[str] | None, typer.Option(metavar="DOOR", help="Shut this door.")] = None,
    building: Annotated[
        bool, typer.Option("--building", help="Add a figure for all levels, across elevator rides.")
    ] = False,
    image: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Paint the result onto the map, as .png.")
    ] = None,
    force: ForceOption = False,
    as_json: Annotated[bool, typer.Option("--json", help="The same as --format json.")] = False,
    output_format: FormatOption = Format.text,
) -> None:
    """Measure how much of the floor a robot can reach (NAV@r).

    It also tells what cuts each zone off.

    \b
    Example:
      worldgraph nav small_clinic --robot jackal --estimate-sizes --image reach.png
    """
    from geometry.nav.report import doors_that_start_locked, nav_report
    from geometry.nav.text import report_text
    from world_io.disk.output import require_free, write_file

    metres, point = _radius(radius, robot), None if start is None else _point(start)
    if image:
        if image.suffix.lower() != ".png":
            raise WorldgraphError(f"--image writes a PNG, so {image} must end in .png.")
        require_free(image, force=force, folder=False)
    model = opened(world).model
    report = nav_report(
        model.layout,
        model.assets,
        radius=metres,
        walls_only=walls_only,
        start=point,
        estimate_sizes=estimate_sizes,
        use_scale=use_scale,
        locked=[*(doors_that_start_locked(model.layout) if locked else ()), *(lock or ())],
        building=building,
        world=model.name,
    )
    if image:
        write_file(image, report.to_png(), force=force)
    if as_json or output_format is Format.json:
        say_json(report.to_json())
        return
    say(report_text(report))
    if not estimate_sizes and any(level.unresolved for level in report.levels):
        tell("Objects with no bbox are left out, as in Arena. Count them with --estimate-sizes.")


def _radius(radius: float | None, robot: str | None) -> float:
    from world_io.assets.robots import robot_radius

    if robot is None:
        return ROBOT_RADIUS_M if radius is None else radius
    if radius is not None:
        raise WorldgraphError("Give --radius or --robot, not both.")
    return robot_radius(robot)


def _point(text: str) -> tuple[float, float]:
    try:
        x, y = map(float, text.split(","))
    except ValueError:
        raise WorldgraphError(f"--start takes X,Y in metres, such as 2.0,3.5, not '{text}'.") from None
    return (x, y)
