import shlex
from enum import StrEnum
from typing import Annotated

import typer

from ontology.errors import WorldgraphError
from worldgraph.cli.common import ForceOption, WorldArgument, opened, say, tell


class Simulator(StrEnum):
    arena = "arena"


def push(
    world: WorldArgument,
    sim: Annotated[Simulator, typer.Option(help="arena: write it into Arena's local world root.")],
    name: Annotated[str | None, typer.Option(help="For arena: its name there, if not its own.")] = None,
    force: ForceOption = False,
) -> None:
    """Put a world where a simulator finds it.

    Example: worldgraph push my_world --sim arena
    """
    _to_arena(world, name, force=force)


def _to_arena(world: str, name: str | None, *, force: bool) -> None:
    from kg_core.view import View
    from world_io import arena_root
    from world_io.folder import Folder
    from worldgraph import exports

    loaded = opened(world)
    place = arena_root.place_for(loaded.model.name if name is None else name)
    if loaded.folder.root and loaded.folder.root.resolve() == place.resolve():
        raise WorldgraphError(f"{place} is already in Arena's root. Push a copy of it with --name.")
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
    say(f"Wrote {place}")
    say(f"Load it with:\n  {arena_root.loading_call(place.name)}")
    say(f"Or launch Arena with the argument:\n  {shlex.quote(f'world:={place.name}')}")
