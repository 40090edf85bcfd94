"""Places a world's objects: joins the solver to the world's assets, files and plan."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from random import Random
from typing import get_args

from geometry.assets.asset import Asset, Collision
from geometry.assets.registry import Registry
from geometry.drawing.marks import Mark
from geometry.layout.asset_names import AssetName
from geometry.layout.level import Level
from geometry.layout.things import Object
from geometry.radii import ROBOT_RADIUS_M
from kg_core.check.stated_words import graph_mistakes
from kg_core.constraints.claim import UnmeasurableError
from kg_core.findings import InvalidWorldError
from kg_core.placing.failure import NoLayoutError, PlacementError
from kg_core.placing.placer import Placer
from kg_core.view import View
from ontology.errors import WorldgraphError
from ontology.namespaces import WG
from ontology.spelling import spelling_or_choices
from world_io.arena.world_yaml import WORLD_FILE, dump_world
from world_io.assets.inventory import available_assets
from world_io.assets.registration import using
from world_io.assets.resolver import resolve_assets
from world_io.disk.folder import Folder
from world_io.graph_files.choice import graph_files
from world_io.loading import without_collection
from world_io.settings import settings_for
from worldgraph.arguments import PathLike, as_path, as_texts
from worldgraph.checking import require_radius
from worldgraph.draft import Draft

MOST_LAYOUTS = 100_000
WISH_WORDS = frozenset({WG.placed, WG.model, WG.scale, WG.pose, WG.sim})
"""What the graph says of an object only until `world.yaml` has it."""


@dataclass(frozen=True)
class PlacedObject:
    """One object of a layout. Lengths are in metres and angles in radians."""

    model: str
    level: str
    x: float
    y: float
    z: float
    roll: float
    pitch: float
    yaw: float


@dataclass(frozen=True)
class Placement:
    """One valid layout of the objects that were to be placed."""

    objects: Mapping[str, PlacedObject]
    """By name."""
    unmet: tuple[str, ...]
    """The soft constraints that it breaks."""
    ignored: tuple[str, ...]
    """What could not be taken into account, and why."""
    _things: Mapping[str, Sequence[Object]] = field(repr=False)
    _before: Draft = field(repr=False, compare=False)

    def save(self, path: PathLike, *, force: bool = False) -> Path:
        """Writes the world with this layout to the folder `path`."""
        return furnished(self).saved(as_path(path), force=force)[1]


def layouts(
    draft: Draft,
    view: View,
    again: Collection[str],
    *,
    count: int,
    seed: int,
    collision: Collision,
    robot_radius: float | None,
) -> list[Placement]:
    """Raises `PlacementError` rather than give a layout that is not valid."""
    _require_usable(draft, count, collision)
    require_radius(robot_radius)
    radius = robot_radius or settings_for(draft.loaded.folder.root).robot_radius or ROBOT_RADIUS_M
    try:
        with using(draft.registry), without_collection():
            placer = Placer(view, _Stock(draft.loaded.asset_folders), as_texts(again), radius, collision)
            _require_own_levels(draft, placer.levels)
            if count > 1 and not placer.names:
                raise WorldgraphError("There is nothing to place, so there is only one layout.")
            pool = placer.pool(count, Random(seed))
    except UnmeasurableError as problem:
        raise WorldgraphError(f"The objects cannot be placed: {problem.because}.") from None
    except NoLayoutError as failure:
        error = PlacementError(str(failure))
        error.attempts, error.passes = failure.attempts, failure.passes
        error.conflicts, error.image = tuple(failure.conflicts), _picture(view, failure)
        raise error from None
    return [
        Placement(_poses(found.objects), found.unmet, found.ignored, found.objects, draft) for found in pool
    ]


def furnished(layout: Placement) -> Draft:
    """The world with a layout in it."""
    draft, things = layout._before, layout._things
    if not things:
        return draft
    loaded, model = draft.loaded, draft.loaded.model
    levels = [
        _refurnished(level, things) if isinstance(level, Level) else level for level in loaded.document.levels
    ]
    files = {WORLD_FILE: dump_world(loaded.document.replace(levels=tuple(levels)))}
    nodes = {model.ids.of(thing) for own in things.values() for thing in own}
    if done := [t for t in model.stated.own() if t.subject in nodes and t.predicate in WISH_WORDS]:
        files |= graph_files(loaded.folder, model.stated.without(done), model.ids, model.vocabulary)
    return draft.rewritten(files)


class _Stock:
    def __init__(self, folders: Sequence[Folder]) -> None:
        self._folders = folders
        self._found: dict[AssetName, Asset | None] = {}

    @cached_property
    def registry(self) -> Registry:
        return available_assets(self._folders, [])

    def find(self, model: AssetName) -> Asset | None:
        if model not in self._found:
            self._found[model] = resolve_assets([model], (), self._folders, []).objects.get(model)
        return self._found[model]


def _require_usable(draft: Draft, count: int, collision: Collision) -> None:
    draft.require_editable()
    if not 1 <= count <= MOST_LAYOUTS:
        raise WorldgraphError(f"The number of layouts is from 1 to {MOST_LAYOUTS:,}; found {count}.")
    if collision not in (modes := get_args(Collision)):
        raise WorldgraphError(f"Unknown mode '{collision}'.{spelling_or_choices(str(collision), modes)}")
    # A constraint with a misspelt word would go unseen, and the layout be called valid without it.
    if errors := [found for found in graph_mistakes(draft.loaded.model) if found.severity == "error"]:
        raise InvalidWorldError(errors)


def _require_own_levels(draft: Draft, levels: Collection[str]) -> None:
    own = {level.id for level in draft.loaded.document.levels if isinstance(level, Level)}
    if linked := sorted(set(levels) - own):
        raise WorldgraphError(f"Level {linked[0]} is linked from another world. Place its objects there.")


def _poses(things: Mapping[str, Sequence[Object]]) -> dict[str, PlacedObject]:
    pairs = ((level, thing) for level, own in things.items() for thing in own)
    return {thing.name: PlacedObject(str(thing.model), level, *thing.pose[:6]) for level, thing in pairs}


def _refurnished(level: Level, things: Mapping[str, Sequence[Object]]) -> Level:
    """An object that was there keeps its place in the list."""
    own = {thing.name: thing for thing in things.get(level.id, ())}
    moved = {thing.name for others in things.values() for thing in others} - own.keys()
    objects = {thing.name: thing for thing in level.objects if thing.name not in moved} | own
    return level.replace(objects=tuple(objects.values()))


def _picture(view: View, failure: NoLayoutError) -> bytes:
    from geometry.drawing.plan import draw_plan

    model = view.model
    levels = tuple(
        _refurnished(level, failure.best) for level in model.layout.levels if level.id in failure.best
    )
    marks = [Mark(at[2], at[:2], b.message, "error") for b in failure.breaches if (at := b.position)]
    layout, title = replace(model.layout, levels=levels), f"{model.name}: the best attempt"
    return draw_plan(
        layout, failure.assets, format="png", title=title, marks=[m for m in marks if m[0] in failure.best]
    )
