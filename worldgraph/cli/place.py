"""`worldgraph place`: poses from relations."""

import tempfile
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ontology.errors import WorldgraphError
from worldgraph.cli import completion
from worldgraph.cli.common import (
    EXIT_NO,
    ForceOption,
    Format,
    FormatOption,
    PackagesOption,
    RobotRadiusOption,
    WorldArgument,
    say,
    say_json,
    tell,
    warnings_told,
)

if TYPE_CHECKING:
    from kg_core.placing.failure import PlacementError
    from worldgraph.placing import Placement

PLANNER = "solver"


class Mode(StrEnum):
    box = "box"
    shape = "shape"


def place(
    world: WorldArgument,
    again: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            autocompletion=completion.place_names,
            help="Also place this object anew, or all in this room.",
        ),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="DIR", help="Write here, not in place.")
    ] = None,
    count: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="N distinct layouts, as DIR/layout_1 and on.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The same world and seed give the same poses.")] = 0,
    collision: Annotated[
        Mode, typer.Option(help="Keep clear of oriented boxes, or only of true shapes.")
    ] = Mode.box,
    robot_radius: RobotRadiusOption = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the poses, and write no world.")] = False,
    image: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="On failure, a .png of the best attempt. [default: a temporary file]",
        ),
    ] = None,
    package: PackagesOption = None,
    force: ForceOption = False,
    output_format: FormatOption = Format.text,
) -> None:
    """Find poses for objects from the relations in the graph.

    It places those marked `placed: false`, and those named with --again. If there is no valid layout, nothing
    is changed and the exit status is 1.

    \b
    Examples:
      worldgraph place my_world
      worldgraph place my_world --again room:kitchen --count 100 -o out/kitchens
    """
    from kg_core.placing.failure import PlacementError
    from kg_core.view import View
    from world_io.disk.output import require_free
    from worldgraph.draft import Draft
    from worldgraph.opening import open_in_project
    from worldgraph.placing import furnished, layouts

    if count and not (output or dry_run):
        raise WorldgraphError("Several layouts cannot be written in place. Give -o DIR, or --dry-run.")
    if image and image.suffix.lower() != ".png":
        raise WorldgraphError(f"Cannot draw to {image}: the name must end in .png.")
    if image:
        require_free(image, force=force, folder=False)
    if output and not dry_run:
        require_free(output, force=force)
    loaded = open_in_project(world, packages=package or ())
    try:
        found = layouts(
            Draft.of(loaded, package or ()),
            View(loaded.model),
            again or (),
            count=count or 1,
            seed=seed,
            collision=collision.value,
            robot_radius=robot_radius,
        )
    except PlacementError as failure:
        _report(failure, image, output_format)
        raise typer.Exit(EXIT_NO) from None
    results = []
    for number, layout in enumerate(found, 1):
        folder = output / f"layout_{number:0{len(str(count))}}" if output and count else output
        if not dry_run:
            with warnings_told():
                folder = furnished(layout).saved(folder, force=force)[1]
        results.append(_result(layout, None if dry_run else folder))
        if output_format is Format.text:
            _describe(layout, None if dry_run else folder, in_full=dry_run or not count)
    if output_format is Format.json:
        say_json(results if count else results[0])


def _result(layout: "Placement", folder: Path | None) -> dict[str, object]:
    return {
        "world": folder and str(folder),
        "planner": PLANNER,
        "unmet": layout.unmet,
        "ignored": layout.ignored,
        "objects": {name: asdict(placed) for name, placed in layout.objects.items()},
    }


def _describe(layout: "Placement", folder: Path | None, *, in_full: bool) -> None:
    objects = layout.objects
    for name, at in objects.items() if in_full else ():
        say(f"obj:{name}: {at.model} at ({at.x:g}, {at.y:g}, {at.z:g}), yaw {at.yaw:.3g}")
    for sentence in layout.ignored:
        tell(f"ignored: {sentence}")
    for sentence in layout.unmet:
        say(f"unmet: {sentence}")
    if not objects:
        say("Nothing to place. Mark objects with 'placed: false', or choose some with --again.")
    else:
        how_many = f"{len(objects)} object{'s' * (len(objects) > 1)}"
        say(f"Placed {how_many} in {folder}." if folder else f"Found poses for {how_many}.")


def _report(failure: "PlacementError", image: Path | None, output_format: Format) -> None:
    from world_io.disk.output import write_file

    image = image or Path(tempfile.mkdtemp(prefix="worldgraph-")) / "best_attempt.png"
    write_file(image, failure.image, force=True)
    tell(f"error: {failure}\nNothing was changed. The best attempt is drawn in {image}.")
    if output_format is Format.json:
        result: dict[str, object] = {
            "world": None,
            "planner": PLANNER,
            "unmet": failure.conflicts,
            "ignored": [],
            "objects": {},
        }
        say_json(result | {"attempts": failure.attempts, "passes": failure.passes, "image": str(image)})
