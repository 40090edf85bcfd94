"""Sets a world up to run."""

from collections.abc import Sequence
from typing import TypedDict

from ontology.errors import WorldgraphError
from ontology.spelling import spelling_or_choices
from runtime_bridge.backends import open_backend
from runtime_bridge.episode.outputs import Outputs
from runtime_bridge.episode.player import Player
from runtime_bridge.episode.result import RunResult
from runtime_bridge.episode.settings import Settings
from runtime_bridge.episode.stage import Stage
from runtime_bridge.films.film import Camera
from runtime_bridge.robots.base import Robot
from world_io.loading import LoadedWorld
from worldgraph.arguments import PathLike, as_path


class RunOptions(TypedDict, total=False):
    """The flags of `worldgraph run`, as keywords."""

    robot: Robot | Sequence[Robot]
    sim: str
    duration: float | None
    time_limit: float | None
    ignore_robot: bool
    mechanism_map: bool
    record: PathLike | None
    video: PathLike | None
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
    video, record = (
        as_path(path) if path else None for path in (options.get("video"), options.get("record"))
    )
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
