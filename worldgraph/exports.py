"""The table of export targets."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from kg_core.view import View
from ontology.errors import WorldgraphError
from ontology.spelling import spelling_or_choices
from world_io.disk.journal import Content
from world_io.disk.output import require_free, write_folder
from world_io.loading import LoadedWorld
from world_io.rdf_export import SYNTAXES, Syntax, rdf_files
from world_io.saving import require_unlinked, write_world
from worldgraph.extras import require_extra

if TYPE_CHECKING:
    from geometry.layout.asset_names import AssetName
    from runtime_bridge.robots.base import Robot

Target = Literal["arena", "rdf", "map", "mjcf", "sdf", "usd"]


@dataclass(frozen=True)
class Request:
    loaded: LoadedWorld
    view: View
    destination: Path
    syntax: Syntax
    resolution: float
    scenario: str | None = None
    robot: "Robot | None" = None
    spectator: bool = False


class Exported(NamedTuple):
    files: Mapping[str, Content]
    remarks: Sequence[str] = ()
    """What the user should know: what was left out, and what is only estimated."""


def export(to: str, request: Request, *, force: bool) -> Exported:
    for word, known in ((to, TARGETS), (request.syntax, SYNTAXES)):
        if word not in known:
            raise WorldgraphError(f"Cannot export to '{word}'.{spelling_or_choices(word, known)}")
    if to != "sdf" and (request.scenario is not None or request.robot or request.spectator):
        raise WorldgraphError(f"Only sdf takes a scenario, a robot or a spectator; {to} does not.")
    root = request.loaded.folder.root
    if root and root.resolve() == request.destination.resolve():
        raise WorldgraphError(f"{request.destination} is the world's own folder. Export it to another.")
    require_unlinked(request.destination, request.loaded.asset_folders[1:])
    require_free(request.destination, force=force)
    exported = TARGETS[to](request)
    (write_world if to == "arena" else write_folder)(request.destination, exported.files, force=force)
    return exported


def _arena(request: Request) -> Exported:
    from world_io.arena.export import arena_export

    files, left_out = arena_export(request.loaded, request.destination)
    return Exported(files, [f"Left out {what}." for what in left_out])


def _rdf(request: Request) -> Exported:
    return Exported(rdf_files(request.view, request.syntax))


def _map(request: Request) -> Exported:
    from world_io.arena.maps import map_files

    return Exported(map_files(request.view.model, resolution=request.resolution))


def _mjcf(request: Request) -> Exported:
    from runtime_bridge.mjcf import mjcf_files
    from runtime_bridge.scene import build_scene

    return Exported(mjcf_files(build_scene(request.view.model)), _unsure_models(request.view))


def _sdf(request: Request) -> Exported:
    from runtime_bridge.episode.stage import Stage
    from runtime_bridge.robots.base import Robot
    from runtime_bridge.sdf import sdf_files

    robot = request.robot
    if not isinstance(robot, Robot | None):
        raise WorldgraphError(f"Expected a Robot; found {robot!r}.")
    stage = None if request.scenario is None else Stage(request.loaded, request.scenario, robot or Robot())
    files = sdf_files(request.view, stage, robot, spectator=request.spectator, resolution=request.resolution)
    return Exported(files, _unsure_models(request.view))


def _usd(request: Request) -> Exported:
    require_extra("usd", "USD")
    from runtime_bridge.scene import build_scene
    from runtime_bridge.usd import usd_export
    from world_io.assets.looks import model_files

    files, remarks, measured = usd_export(build_scene(request.view.model), model_files(request.loaded))
    return Exported(files, [*_unsure_models(request.view, measured), *remarks])


def _unsure_models(view: View, measured: Collection["AssetName"] = ()) -> list[str]:
    """Those in `measured` got their shape from their own files."""
    model = view.model
    used = {thing.model for level in model.layout.levels for thing in level.objects}
    unsure = used.difference(measured)
    estimated = sum(model.assets[name].estimated for name in unsure & model.assets.keys())
    unknown = sorted(map(str, unsure - model.assets.keys()))
    return [
        *(
            [f"The sizes of {estimated} of {len(used)} models are estimated from their names."]
            if estimated
            else []
        ),
        *(
            [f"These models are not known, so their objects have no body: {', '.join(unknown)}."]
            if unknown
            else []
        ),
    ]


TARGETS: Mapping[str, Callable[[Request], Exported]] = {
    "arena": _arena,
    "rdf": _rdf,
    "map": _map,
    "mjcf": _mjcf,
    "sdf": _sdf,
    "usd": _usd,
}
