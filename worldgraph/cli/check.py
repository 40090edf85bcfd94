import os
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from worldgraph.cli import completion
from worldgraph.cli.batching import JobsOption, ManifestOption, SchedulerOption, Spread
from worldgraph.cli.common import (
    EXIT_NO,
    EXIT_UNUSABLE,
    ForceOption,
    PackagesOption,
    RobotRadiusOption,
    WorldsArgument,
    say,
    tell,
)

if TYPE_CHECKING:
    from world_io.baseline import Baseline
    from worldgraph.checking import Checked


class ReportFormat(StrEnum):
    text = "text"
    json = "json"
    sarif = "sarif"
    junit = "junit"
    github = "github"
    shacl = "shacl"


FORMAT_BY_SUFFIX = {".json": "json", ".sarif": "sarif", ".xml": "junit", ".ttl": "shacl"}


class Engine(StrEnum):
    shifty = "shifty"
    pyshacl = "pyshacl"


def check(
    worlds: WorldsArgument,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    format: Annotated[
        ReportFormat | None,
        typer.Option(help="shacl is a W3C validation report. [default: by the name after -o, or text]"),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write the report here, and print text."),
    ] = None,
    force: ForceOption = False,
    fail_on: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CODE", autocompletion=completion.finding_codes, help="Make this code an error."
        ),
    ] = None,
    ignore: Annotated[
        list[str] | None,
        typer.Option(metavar="CODE", autocompletion=completion.finding_codes, help="Leave this code out."),
    ] = None,
    baseline: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Leave out the findings it lists.")
    ] = None,
    write_baseline: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Accept today's findings, by listing them here.")
    ] = None,
    robot_radius: RobotRadiusOption = None,
    package: PackagesOption = None,
    engine: Annotated[Engine, typer.Option(help="The SHACL engine.")] = Engine.shifty,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    manifest: ManifestOption = None,
) -> None:
    """Hold worlds to their vocabularies, geometry and constraints.

    The exit status is 1 if there are errors or, with --strict, warnings.

    \b
    Examples:
      worldgraph check small_clinic
      worldgraph check my_worlds/ --strict -o check.sarif
    """
    from world_io.baseline import Baseline
    from world_io.discovery import expanded
    from world_io.disk.output import require_free, write_file
    from worldgraph.checking import CheckOptions, check_path
    from worldgraph.reports import render

    spread = Spread(jobs, scheduler, manifest)
    if output:
        require_free(output, force=force, folder=False)
    accepted = Baseline(write_baseline) if write_baseline else Baseline.read(baseline) if baseline else None
    options = CheckOptions(
        strict, fail_on or (), ignore or (), engine.value, robot_radius, accepted, package or ()
    )
    specs = list({os.path.realpath(spec): spec for spec in expanded(worlds)}.values())
    if spread.flag:
        from worldgraph.batches.checking import check_all

        with spread.batch(spread.manifest_beside(output), ("check", worlds), force=force) as batch:
            checked = list(check_all(batch, specs, options))
    else:
        checked = [check_path(spec, options) for spec in specs]
    if write_baseline:
        checked = _accept(
            checked, Baseline.read(write_baseline) if write_baseline.exists() else Baseline(write_baseline)
        )
    if output:
        report = render(format or FORMAT_BY_SUFFIX.get(output.suffix.lower(), "text"), checked)
        write_file(output, f"{report}\n".encode(errors="backslashreplace"), force=force)
    say(render(format if format and not output else "text", checked))
    not_found = {found.file for each in checked for found in each.report if found.code == "world-not-found"}
    if not all(map(os.path.exists, [*not_found.intersection(worlds), *(package or ())])):
        raise typer.Exit(EXIT_UNUSABLE)
    raise typer.Exit(0 if all(each.report.ok for each in checked) else EXIT_NO)


def _accept(checked: list["Checked"], baseline: "Baseline") -> list["Checked"]:
    """Writes the baseline. A world that could not be read keeps its findings, and still fails."""
    from dataclasses import replace

    from world_io.disk.output import write_file

    for each in checked:
        if each.folder:
            baseline = baseline.accepting(each.folder, each.report.findings)
    write_file(baseline.path, baseline.dump(), force=True)
    count = sum(len(each.report.findings) for each in checked if each.folder)
    tell(f"Findings accepted in {baseline.path}: {count}")
    return [
        replace(each, report=replace(each.report, findings=())) if each.folder else each for each in checked
    ]
