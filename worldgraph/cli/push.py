from contextlib import closing
from enum import StrEnum
from typing import Annotated

import typer

from ontology.errors import WorldgraphError
from worldgraph.cli import completion
from worldgraph.cli.common import ForceOption, WorldArgument, opened, say, tell


class Simulator(StrEnum):
    arena = "arena"
    gazebo = "gazebo"


def push(
    world: WorldArgument,
    sim: Annotated[
        Simulator,
        typer.Option(
            help="arena: write it into Arena's local world root. gazebo: put it in a running server."
        ),
    ],
    name: Annotated[
        str | None,
        typer.Option(
            "--name",
            metavar="NAME",
            help="For arena: its name there, if not its own. For gazebo: which of the server's worlds.",
        ),
    ] = None,
    scenario: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            autocompletion=completion.scenario_names,
            help="For gazebo: whose crowd. Without it: 'default', or the only one.",
        ),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", min=0, help="For gazebo: the crowd's seed.")] = 0,
    walk: Annotated[
        float | None,
        typer.Option(
            metavar="SECONDS", help="For gazebo: then work people and doors for this much simulated time."
        ),
    ] = None,
    force: ForceOption = False,
) -> None:
    """Put a world where a simulator finds it. A second push to Gazebo applies only the difference.

    \b
    Examples:
      worldgraph push my_world --sim arena
      worldgraph push my_world --sim gazebo --scenario rounds --walk 120
    """
    if sim is Simulator.gazebo:
        _to_gazebo(world, name, scenario, seed, walk)
    elif scenario is not None or seed or walk is not None:
        raise WorldgraphError("--scenario, --seed and --walk are for gazebo. Arena gets every scenario.")
    else:
        _to_arena(world, name, force=force)


def _to_gazebo(world: str, name: str | None, scenario: str | None, seed: int, seconds: float | None) -> None:
    from runtime_bridge.backends.gazebo.push import Visit
    from runtime_bridge.backends.gazebo.walking import walk
    from runtime_bridge.episode.backdrop import Backdrop
    from runtime_bridge.episode.settings import DURATION_S, Settings
    from runtime_bridge.episode.stage import Stage
    from runtime_bridge.robots.base import Robot
    from runtime_bridge.scene import build_scene
    from world_io.scenario_choice import DEFAULT_SCENARIO

    loaded, duration = opened(world), Settings(seconds).duration
    choices, backdrop = loaded.model.scenarios, None
    if scenario is None and duration is None and len(choices) > 1 and DEFAULT_SCENARIO not in choices:
        tell(f"note: For a crowd, choose a --scenario: {', '.join(sorted(choices))}.")
    else:
        backdrop = Backdrop(Stage(loaded, scenario, Robot()), seed, duration or DURATION_S)
    with closing(Visit(name)) as visit:
        work = visit.push(backdrop.scene if backdrop else build_scene(loaded.model))
        counts = ", ".join(f"{len(models)} {what}" for what, models in work._asdict().items())
        say(f"Pushed {loaded.model.name} to Gazebo's world '{visit.world}'. Models: {counts}.")
        if backdrop and duration:
            tell(f"The crowd walks for {duration:g} s of the server's time, and waits while that is paused.")
            walk(visit, backdrop, duration)


def _to_arena(world: str, name: str | None, *, force: bool) -> None:
    from kg_core.view import View
    from world_io.arena import root as arena_root
    from world_io.disk.folder import Folder
    from worldgraph import exports

    loaded = opened(world)
    place = arena_root.place_for(loaded.model.name if name is None else name)
    if loaded.folder.root and loaded.folder.root.resolve() == place.resolve():
        if loaded.folder.has("kg.ttl"):
            raise WorldgraphError(f"{place} is in Arena's root, but has a kg.ttl. Push a copy with --name.")
        say(f"{place} is in Arena's root already.\n{arena_root.how_to_load(place.name)}")
        return
    if not force and Folder(place).children() and not arena_root.is_untouched_push(place, loaded):
        raise WorldgraphError(
            f"{place} holds another world, or was changed since it was pushed. Choose another --name,"
            " or overwrite it with --force."
        )
    request = exports.Request(loaded, View(loaded.model), place, "turtle", 0.05)
    for remark in exports.export("arena", request, force=True).remarks:
        tell(remark)
    arena_root.record_push(place, loaded)
    for obstacle in arena_root.obstacles_to_loading(place, loaded):
        tell(f"warning: {obstacle}")
    say(f"Wrote {place}\n{arena_root.how_to_load(place.name)}")
