"""`worldgraph edit`: a change to a world, said in English."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ontology.errors import UnmetRequestError
from worldgraph.cli.common import (
    EXIT_NO,
    ForceOption,
    Format,
    FormatOption,
    PackagesOption,
    WorldArgument,
    say,
    say_json,
    tell,
    warnings_told,
)
from worldgraph.cli.planning import BaseUrlOption, ModelOption, NoCacheOption, OfflineOption, token_use

if TYPE_CHECKING:
    from worldgraph.editing import EditReport


def edit(
    world: WorldArgument,
    instruction: Annotated[str, typer.Argument(metavar="INSTRUCTION", help="The change, in English.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="DIR", help="Write here, not in place.")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show the difference, and write nothing.")
    ] = False,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Varies where new things go. [default: the brief's, or 0]")
    ] = None,
    offline: OfflineOption = False,
    model: ModelOption = None,
    base_url: BaseUrlOption = None,
    no_cache: NoCacheOption = False,
    package: PackagesOption = None,
    force: ForceOption = False,
    output_format: FormatOption = Format.text,
) -> None:
    """Change a world as an instruction in English says.

    What need not move stays, and the difference is shown. Objects and access can be changed in any world, and
    rooms in a generated one. If the change cannot be made without an error, nothing is written and the exit
    status is 1.

    \b
    Examples:
      worldgraph edit out/clinic "add a pharmacy next to reception"
      worldgraph edit small_clinic "put a plant in the corner of the lobby" -o out/greener
    """
    from generative.endpoint import configured_endpoint
    from generative.generation import BUILT_IN
    from world_io.disk.output import require_free
    from worldgraph import editing
    from worldgraph.draft import Draft
    from worldgraph.editor import RefusedEditError
    from worldgraph.opening import open_in_project

    if output and not dry_run:
        require_free(output, force=force)
    endpoint = None if offline else configured_endpoint(model, base_url, cache=not no_cache)
    draft = Draft.of(open_in_project(world, packages=package or ()), package or ())
    root = draft.loaded.folder.root
    is_in_place = not dry_run and (
        output is None or (root is not None and output.resolve() == root.resolve())
    )
    try:
        draft, report = editing.edit(draft, instruction, seed=seed, endpoint=endpoint, backs_up=is_in_place)
    except UnmetRequestError as refusal:
        tell(f"error: {refusal}\nNothing was changed.")
        if output_format is Format.json:
            unmet = refusal.conflicts if isinstance(refusal, RefusedEditError) else [str(refusal)]
            planner = endpoint.planner if endpoint else BUILT_IN
            say_json(_as_json(None, editing.EditReport(planner, (), tuple(unmet), (), (), None)))
        raise typer.Exit(EXIT_NO) from None
    cost, folder = token_use(report.tokens), None
    if not dry_run:
        with warnings_told():
            folder = str(draft.saved(output, force=force)[1])
    if output_format is Format.json:
        say_json(_as_json(folder, report) | cost)
    else:
        _show(folder, report)
    if report.unmet:
        raise typer.Exit(EXIT_NO)


def _as_json(folder: str | None, report: "EditReport") -> dict[str, object]:
    keys = ("planner", "unmet", "ignored", "changes", "not_kept")
    return {"world": folder} | {key: getattr(report, key) for key in keys}


def _show(folder: str | None, report: "EditReport") -> None:
    for words in report.ignored:
        tell(f"ignored: {words}")
    for loss in report.not_kept:
        tell(f"not kept: {loss}")
    for line in (*report.changes, *(f"unmet: {sentence}" for sentence in report.unmet)):
        say(line)
    if not report.changes:
        say("The world is like that already.")
    elif folder:
        say(f"Wrote {folder} (planner: {report.planner}).")
