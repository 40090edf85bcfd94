"""`worldgraph route`: directions, one at a time, for a scenario, or by the thousand."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ontology.errors import WorldgraphError
from worldgraph.cli import completion
from worldgraph.cli.batching import JobsOption, ManifestOption, SchedulerOption, Spread
from worldgraph.cli.common import RADIUS_DEFAULT, ForceOption, Format, FormatOption, WorldsArgument
from worldgraph.cli.planning import BaseUrlOption, ModelOption

MOST_SAMPLES = 1_000_000


class Style(StrEnum):
    steps = "steps"
    brief = "brief"
    landmark = "landmark"
    metric = "metric"
    goal = "goal"


def route(
    worlds: WorldsArgument,
    start: Annotated[
        str | None,
        typer.Option(
            "--from", metavar="PLACE", autocompletion=completion.place_names, help="Where to start."
        ),
    ] = None,
    goal: Annotated[
        str | None,
        typer.Option("--to", metavar="PLACE", autocompletion=completion.place_names, help="Where to go."),
    ] = None,
    heading: Annotated[
        float | None,
        typer.Option(metavar="RADIANS", help="Which way the walker faces at the start, from +x."),
    ] = None,
    via: Annotated[
        list[str] | None,
        typer.Option(metavar="PLACE", autocompletion=completion.place_names, help="Go by way of this."),
    ] = None,
    avoid: Annotated[
        list[str] | None,
        typer.Option(metavar="PLACE", autocompletion=completion.place_names, help="Keep out of this."),
    ] = None,
    radius: Annotated[
        float | None, typer.Option(metavar="METRES", help=f"The traveller's radius. {RADIUS_DEFAULT}")
    ] = None,
    profile: Annotated[
        str | None, typer.Option(metavar="NAME", help="Such as wheelchair or stretcher.")
    ] = None,
    role: Annotated[str | None, typer.Option(metavar="NAME", help="Keep to where this role may go.")] = None,
    style: Annotated[Style, typer.Option(help="How to put it.")] = Style.steps,
    language: Annotated[str, typer.Option(metavar="CODE", help="en or es.")] = "en",
    seed: Annotated[int, typer.Option(metavar="N", help="Varies the wording, and a dataset's routes.")] = 0,
    verify: Annotated[
        bool, typer.Option("--verify", help="Give only a text that a follower arrives by.")
    ] = False,
    paraphrase: Annotated[
        bool, typer.Option("--paraphrase", help="Let a model reword it, if a follower still arrives.")
    ] = False,
    model: ModelOption = None,
    base_url: BaseUrlOption = None,
    image: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the route, as .png or .svg.")
    ] = None,
    scenario: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", autocompletion=completion.scenario_names, help="Word the phases of this scenario."
        ),
    ] = None,
    write: Annotated[bool, typer.Option("--write", help="Save those of its texts that are missing.")] = False,
    sample: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=MOST_SAMPLES, help="Make a dataset of N routes, as JSON Lines."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="The dataset's file. [default: print it]"),
    ] = None,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    manifest: ManifestOption = None,
    force: ForceOption = False,
    output_format: FormatOption = Format.text,
) -> None:
    """Give directions from one place to another, with the path.

    A PLACE is a room, an object, a door or an elevator by name or id, a pose as x,y[,yaw][@level], or a
    description such as "the nearest restroom". If there is no route, the exit status is 1.

    \b
    Examples:
      worldgraph route small_clinic --from lobby --to "the nearest restroom" --verify
      worldgraph route my_world --scenario default --write
      worldgraph route my_worlds/ --sample 1000 --jobs 4 -o routes.jsonl
    """
    from worldgraph.cli.route_jobs import Job, narrator_for
    from worldgraph.routing import Who

    given: dict[str, tuple[object, dict[str, object]]] = {
        "--from and --to": (
            goal if start is None else start,
            {"--heading": heading, "--via": via, "--image": image},
        ),
        "--scenario": (scenario, {"--write": write or None}),
        "--sample": (
            sample,
            {"--output": output, "--jobs": jobs, "--scheduler": scheduler, "--manifest": manifest},
        ),
    }
    if sum(wanted is not None for wanted, _ in given.values()) != 1 or (start is None) != (goal is None):
        raise WorldgraphError("Give either both --from and --to, or --scenario, or --sample.")
    for mode, (wanted, options) in given.items():
        for flag, value in options.items():
            if wanted is None and value is not None:
                raise WorldgraphError(f"{flag} only goes with {mode}.")
    if len(worlds) > 1 and not sample:
        raise WorldgraphError("Several worlds only go with --sample.")
    if (model or base_url) and not paraphrase:
        raise WorldgraphError("--model and --base-url only go with --paraphrase.")

    job = Job(Who(radius, profile, role, avoid or []), as_json=output_format is Format.json, force=force)
    narrator = narrator_for(
        style.value,
        language,
        seed,
        verify or (start is None and style is not Style.goal),
        paraphrase,
        model,
        base_url,
    )
    if start is not None and goal is not None:
        job.one_route(worlds[0], narrator, start, goal, via or [], heading, image)
    elif scenario is not None:
        job.scenario(worlds[0], narrator, scenario, write)
    elif sample:
        job.dataset(worlds, narrator, sample, output, Spread(jobs, scheduler, manifest))
