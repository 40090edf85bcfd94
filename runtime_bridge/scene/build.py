"""From a world's model to its scene."""

from collections import defaultdict
from collections.abc import Collection

from geometry.layout.level import Level
from geometry.lighting import Fixture, fixtures, has_default_lighting
from geometry.pose import XY
from kg_core.ids import Id
from kg_core.model import WorldModel
from ontology.errors import WorldgraphError
from ontology.spelling import did_you_mean
from runtime_bridge.scene.colours import light_colour
from runtime_bridge.scene.doors import build_doors
from runtime_bridge.scene.elements import Bounds, Light, Scene, Storey
from runtime_bridge.scene.grid import level_bounds, level_origins
from runtime_bridge.scene.structure import build_cabin, build_floors, build_walls
from runtime_bridge.scene.things import build_human, build_object


def build_scene(model: WorldModel, *, free: Collection[str] = ()) -> Scene:
    """The objects named in `free` become free bodies whatever their type, as a test of settling needs."""
    levels, freed = model.layout.levels, frozenset(free)
    objects = {thing.name for level in levels for thing in level.objects}
    for name in sorted(freed - objects):
        raise WorldgraphError(f"There is no object '{name}' to free.{did_you_mean(name, objects)}")
    bounds = [level_bounds(level, model.assets) for level in levels]
    placed = zip(levels, level_origins(levels, bounds), bounds, strict=True)
    return Scene(
        name=model.name,
        iri=model.ids.base,
        storeys=tuple(_storey(model, *place, freed) for place in placed),
        default_lighting=has_default_lighting(model.layout),
    )


def _storey(model: WorldModel, level: Level, origin: XY, bounds: Bounds, freed: Collection[str]) -> Storey:
    return Storey(
        id=Id("floor", level.id),
        origin=origin,
        bounds=bounds,
        floors=build_floors(level),
        walls=build_walls(level, model.wall_heights),
        doors=build_doors(model.topology[level.id], model.wall_heights),
        cabins=tuple(map(build_cabin, level.elevators)),
        objects=tuple(build_object(model, thing, freed=thing.name in freed) for thing in level.objects),
        humans=tuple(map(build_human, level.humans)),
        lights=_lights(model, level),
    )


def _lights(model: WorldModel, level: Level) -> tuple[Light, ...]:
    carriers = {
        f"{thing.name}_{lamp.name}": Id.of(thing)
        for thing in reversed(level.objects)
        if thing.model in model.assets
        for lamp in model.assets[thing.model].lamps
    }
    groups: dict[tuple[Id, str], list[Fixture]] = defaultdict(list)
    for fixture in fixtures(model.layout, level, model.assets, model.wall_heights):
        name = fixture.light
        owner = carriers[name] if fixture.source == "object" else Id.of(model.layout.entries[name])
        groups[owner, name].append(fixture)
    return tuple(
        Light(owner, name, light_colour(group[0].cct_K), tuple(group))
        for (owner, name), group in groups.items()
    )
