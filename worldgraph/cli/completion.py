"""What Tab offers beyond commands, flags and choices. Where there is nothing, the shell offers paths."""

import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from ontology.errors import WorldgraphError

if TYPE_CHECKING:
    from kg_core.model import WorldModel

_PLAIN = re.compile(r"[\w./+@-]+")


def world_names(incomplete: str) -> list[str]:
    """Names would hide the shell's own paths, so the folders here are offered beside them."""
    from world_io.resolution import named_worlds

    names = _starting(incomplete, (name for name, _ in named_worlds()))
    folders = _starting(incomplete, (f"{path}/" for path in Path().iterdir() if os.path.isdir(path)))
    return names and [*names, *(folder for folder in folders if not folder.startswith("."))]


def query_names(incomplete: str) -> list[str]:
    from kg_core.query.catalogue import named_queries

    return _starting(incomplete, named_queries())


def finding_codes(incomplete: str) -> list[str]:
    from kg_core.check.policy import codes

    return _starting(incomplete, codes())


def simulators(incomplete: str) -> list[str]:
    from runtime_bridge.backends import BACKENDS

    return _starting(incomplete, BACKENDS)


def scenario_names(ctx: typer.Context, incomplete: str) -> list[str]:
    return _in_world(ctx, incomplete, lambda model: model.scenarios)


def place_names(ctx: typer.Context, incomplete: str) -> list[str]:
    def names(model: "WorldModel") -> Iterable[str]:
        for level in model.layout.levels:
            yield from (zone.name for zone in level.zones)
            yield from (thing.name for thing in level.objects)

    return _in_world(ctx, incomplete, names)


def _in_world(
    ctx: typer.Context, incomplete: str, names: Callable[["WorldModel"], Iterable[str]]
) -> list[str]:
    from world_io.loading import open_world

    # While an option still lacks its value, the arguments have not been given to their parameters.
    given = [*ctx.args, ctx.params.get("world"), *(ctx.params.get("worlds") or ())]
    try:
        return _starting(incomplete, names(open_world(next(filter(None, given), "")).model))
    except (WorldgraphError, OSError):
        return []


def _starting(incomplete: str, words: Iterable[str]) -> list[str]:
    """The shell inserts a word unquoted, so one that it would split or expand is not offered."""
    return sorted({word for word in words if word.startswith(incomplete) and _PLAIN.fullmatch(word)})
