"""`worldgraph run`: plays a scenario in a simulator, and gives a verdict."""

import sys
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ontology.errors import WorldgraphError
from worldgraph.cli import completion
from worldgraph.cli.batching import JobsOption, ManifestOption, SchedulerOption, Spread, stop_for_failures
from worldgraph.cli.common import (
    EXIT_NO,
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

if TYPE_CHECKING:
    from runtime_bridge.episode.player import Player
    from runtime_bridge.episode.result import RunResult


class Camera(StrEnum):
    top = "top"
    three_d = "3d"


def run(
    world: WorldArgument,
    scenario: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            autocompletion=completion.scenario_names,
            help="Without it: 'default', or the only one.",
        ),
    ] = None,
    sim: Annotated[
        str, typer.Option(metavar="NAME", autocompletion=completion.simulators, help="mujoco or gazebo.")
    ] = "mujoco",
    seed: Annotated[int, typer.Option(metavar="N", min=0, help="The same seed gives the same episode.")] = 0,
    episodes: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Play this many, with seeds that count up.")
    ] = None,
    duration: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", help="Run for just this long. [default without a robot: 60]"),
    ] = None,
    time_limit: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", help="Run until it is decided, at most this long. [default: 300]"),
    ] = None,
    radius: Annotated[
        float | None, typer.Option(metavar="METRES", help=f"The robots' radius. {RADIUS_DEFAULT}")
    ] = None,
    max_speed: Annotated[
        float | None, typer.Option(metavar="M/S", help="The robots' top speed. [default: 1]")
    ] = None,
    ignore_robot: Annotated[
        bool, typer.Option("--ignore-robot", help="People walk as if there were no robot.")
    ] = False,
    mechanism_map: Annotated[
        bool, typer.Option("--mechanism-map", help="Robots know of locked doors without seeing them.")
    ] = False,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the measures of each episode.")
    ] = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write trajectories and events as JSON Lines.")
    ] = None,
    video: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a film: .gif, .webp or, with ffmpeg, .mp4.")
    ] = None,
    camera: Annotated[
        Camera, typer.Option(help="Film from above, or in 3D, which needs OpenGL.")
    ] = Camera.top,
    view: Annotated[
        bool, typer.Option("--view", help="Watch in the simulator's viewer, in real time.")
    ] = False,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    manifest: ManifestOption = None,
    force: ForceOption = False,
    output_format: FormatOption = Format.text,
) -> None:
    """Play a scenario in a simulator, and judge it.

    People walk, and doors and elevators work. The exit status is 1 if the scenario fails.

    \b
    Examples:
      worldgraph run hospital_ward --scenario rush --video rush.gif
      worldgraph run small_clinic --episodes 20 --jobs 4 --csv runs.csv --record 'run_{seed}.jsonl'
    """
    from runtime_bridge.episode.outputs import SEED, require_distinct
    from runtime_bridge.episode.table import as_csv
    from runtime_bridge.episode.text import headline, report, summary
    from runtime_bridge.robots.base import Robot
    from world_io.disk.output import require_free, write_file
    from worldgraph.running import RunOptions, player_for

    seeds, usual = range(seed, seed + (episodes or 1)), Robot()
    robot = Robot(
        radius=usual.radius if radius is None else radius,
        max_speed=usual.max_speed if max_speed is None else max_speed,
    )
    for path in filter(None, (video, record) if len(seeds) > 1 else ()):
        if SEED not in str(path):
            raise WorldgraphError(f"Each episode needs a file of its own: put {SEED} in the name {path}.")
    spread = Spread(jobs, scheduler, manifest)
    if view and spread.flag:
        raise WorldgraphError(f"--view does not go with {spread.flag}.")
    require_distinct(csv, record, video)
    if csv:
        require_free(csv, force=force, folder=False)

    options = RunOptions(robot=robot, sim=sim, duration=duration, time_limit=time_limit, view=view)
    options |= RunOptions(ignore_robot=ignore_robot, mechanism_map=mechanism_map, camera=camera.value)
    player = player_for(
        opened(world), scenario, options | RunOptions(record=record, video=video, force=force)
    )
    batch = None
    if episodes or spread.flag:
        from worldgraph.batches.episodes import Play, results_of
        from worldgraph.batches.parcel import Parcel

        player.close()  # It has shown that the call makes sense.
        parcel = Parcel(world)
        tasks = [Play(parcel, scenario, each, options, record, video) for each in seeds]
        with spread.batch(spread.manifest_beside(csv), tasks[0], force=force) as batch:
            results = list(results_of(batch, tasks))
        _tell_notes(note for result in results for note in (*result.not_simulated, *result.moved))
        if not results:
            stop_for_failures(batch)
    else:
        results = [_watched(player, seed)]
    if csv:
        write_file(csv, as_csv(results), force=force)
    if output_format is Format.json:
        every = [result.to_json() for result in results]
        say_json({"episodes": every} if episodes else every[0])
    else:
        say("\n".join([*map(headline, results), summary(results)] if episodes else report(results[0])))
    if batch:
        stop_for_failures(batch, csv)
    if any(result.success is False for result in results):
        raise typer.Exit(EXIT_NO)


def _watched(player: "Player", seed: int) -> "RunResult":
    """Says what is left out before the first tick, and shows progress on a terminal."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    from runtime_bridge.episode.verdicts import moved_poses

    columns = (TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn())
    progress = Progress(
        *columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    )
    try:
        player.outputs.require_free(seed)
        with progress:
            bar = progress.add_task("Loading", total=1)
            episode = player.begin(seed)
            _tell_notes((*episode.not_simulated, *moved_poses(episode)))
            while not episode.is_over:
                player.step({})
                words = f"{episode.time:.0f} s of at most {episode.limit:g}"
                progress.update(bar, completed=episode.time / episode.limit, description=words)
            return player.finish()
    finally:
        player.abandon()
        player.close()


def _tell_notes(sentences: Iterable[str]) -> None:
    for sentence in dict.fromkeys(sentences):
        tell(f"note: {sentence}")
