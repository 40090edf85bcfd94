"""Sets a world up to run, and puts the outcome into words."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import TypedDict

from ontology.errors import WorldgraphError
from ontology.spelling import spelling_or_choices
from runtime_bridge.backends import open_backend
from runtime_bridge.episode.outputs import Outputs
from runtime_bridge.episode.player import Player
from runtime_bridge.episode.result import ConditionResult, RobotResult, RunResult
from runtime_bridge.episode.settings import Settings
from runtime_bridge.episode.stage import Stage
from runtime_bridge.films.film import VERDICTS, Camera
from runtime_bridge.robots.base import Robot
from world_io.loading import LoadedWorld

_MARKS = {True: "ok", False: "FAILED", None: "unknown"}


class RunOptions(TypedDict, total=False):
    """The flags of `worldgraph run`, as keywords."""

    robot: Robot | Sequence[Robot]
    sim: str
    duration: float | None
    time_limit: float | None
    ignore_robot: bool
    mechanism_map: bool
    record: str | os.PathLike[str] | None
    video: str | os.PathLike[str] | None
    camera: Camera
    view: bool
    force: bool


def player_for(world: LoadedWorld, scenario: str | None, options: RunOptions) -> Player:
    for key in sorted(options.keys() - RunOptions.__optional_keys__):
        raise WorldgraphError(
            f"There is no option '{key}'.{spelling_or_choices(key, RunOptions.__annotations__)}"
        )
    settings = Settings(
        options.get("duration"),
        options.get("time_limit"),
        options.get("ignore_robot", False),
        options.get("mechanism_map", False),
    )
    video, record = (Path(path) if path else None for path in (options.get("video"), options.get("record")))
    outputs = Outputs(video, options.get("camera", "top"), record, options.get("force", False))
    stage = Stage(world, scenario, options.get("robot", Robot()))
    return Player(
        stage, open_backend(options.get("sim", "mujoco")), settings, outputs, view=options.get("view", False)
    )


def play(player: Player, seed: int) -> RunResult:
    """One episode with the built-in driver. The player is closed afterwards."""
    try:
        episode = player.begin(seed)
        while not episode.is_over:
            player.step({})
        return player.finish()
    finally:
        player.abandon()
        player.close()


def headline(result: RunResult) -> str:
    title = f"{result.world}/{result.scenario}" if result.scenario else result.world
    return f"{title}, seed {result.seed}: {VERDICTS[result.success]} after {result.time:g} s"


def report(result: RunResult) -> Iterator[str]:
    yield headline(result)
    yield from (_condition(condition, "  ") for condition in result.conditions)
    for robot in result.robots:
        yield from _robot(robot)
    if result.humans:
        walked = sum(human.path_length for human in result.humans)
        yield f"People: {len(result.humans)}, who walked {walked:.0f} m in all."


def summary(results: Sequence[RunResult]) -> str:
    unknown = sum(result.success is None for result in results)
    words = [f"{sum(bool(result.success) for result in results)} of {len(results)} episodes succeeded"]
    words += [f"{unknown} had no verdict"] * bool(unknown)
    if spls := [robot.spl for result in results for robot in result.robots if robot.spl is not None]:
        words.append(f"mean SPL {fmean(spls):.2f}")
    return ", ".join([*words, f"collisions {sum(result.collisions for result in results)}."])


def _robot(robot: RobotResult) -> Iterator[str]:
    kinds = ", ".join(f"{kind} {count}" for kind, count in robot.collisions_by_kind.items() if count)
    spl = "" if robot.spl is None else f", SPL {robot.spl:.2f}"
    drive = f"{robot.path_length:.1f} m in {robot.time:g} s{spl}, mean jerk {robot.mean_jerk:.1f} m/s³"
    yield f"{robot.name}: {drive}, collisions: {kinds or 'none'}"
    if robot.ran_red_signal:
        yield f"  red signals run: {robot.ran_red_signal}"
    if (nearest := robot.min_person_distance) is not None:
        soonest = robot.min_time_to_collision
        threat = "" if soonest is None else f", least time to collision {soonest:.1f} s"
        yield f"  nearest person {nearest:.2f} m, {robot.personal_space_time:g} s in personal space{threat}"
    for phase in robot.phases:
        what = " ".join(filter(None, (phase.kind, phase.target)))
        yield f"  {_MARKS[phase.verdict]:8}phase {phase.phase}: {what}. {phase.reason}".rstrip()
        yield from (_condition(condition, "    ") for condition in phase.conditions)
    yield from (_condition(condition, "  ") for condition in robot.conditions)


def _condition(condition: ConditionResult, indent: str) -> str:
    atoms = f"{condition.p}; {condition.q}" if condition.q else condition.p
    when = "" if condition.time is None else f" (at {condition.time:g} s)"
    return f"{indent}{_MARKS[condition.verdict]:8}{condition.op}: {atoms}{when}"
