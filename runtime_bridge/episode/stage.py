"""What all episodes of one scenario share. It is slow to work out, and never changes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from shapely.geometry.base import BaseGeometry

from geometry.layout.things import Object
from geometry.site import Site
from kg_core.findings import InvalidWorldError, has_errors
from kg_core.model import WorldModel
from kg_core.scenario.positions import positions
from ontology.errors import WorldgraphError
from runtime_bridge.robots.base import Robot
from runtime_bridge.robots.terrain import Terrain
from runtime_bridge.scene import build_scene
from world_io.loading import LoadedWorld
from world_io.scenario_choice import chosen_scenario, scenario_findings

TICK_S = 0.1


class Stage:
    def __init__(self, world: LoadedWorld, scenario: str | None, robot: Robot | Sequence[Robot]) -> None:
        """`robot` is what every robot of the scenario is, or lists what each is."""
        self.world, self.layout = world, world.model.layout
        self.file = chosen_scenario(world, scenario)
        if has_errors(findings := scenario_findings(world, self.file.name)):
            raise InvalidWorldError(findings)
        self.scenario = self.file.scenario
        self.robots = _named(robot, len(self.scenario.robots))
        self.levels = {level.id: index for index, level in enumerate(self.layout.levels)}
        self.spots = {spot.path: spot for spot in positions(self.scenario, self.layout)}
        self.furnished = self._with_scenario_objects(world.model)
        self.site = Site.of(self.furnished.layout, world.model.assets, world.model.topology)
        self.scene = build_scene(self.furnished)

    @cached_property
    def footprints(self) -> Sequence[Mapping[str, BaseGeometry]]:
        """For each level, the objects that are in the way."""
        return [{body.name: body.footprint for body in own.obstacles} for own in self.site.furniture.values()]

    @cached_property
    def terrains(self) -> Sequence[Terrain]:
        return [self.terrain(level, footprints) for level, footprints in enumerate(self.footprints)]

    def terrain(self, level: int, footprints: Mapping[str, BaseGeometry]) -> Terrain:
        shell = self.site.shells[self.layout.levels[level].id]
        return Terrain(shell, self.scene.storeys[level].doors, footprints.values())

    def _with_scenario_objects(self, model: WorldModel) -> WorldModel:
        added: dict[str, list[Object]] = {level: [] for level in self.levels}
        for index, thing in enumerate(self.scenario.objects):
            spot = self.spots["objects", index, "pose"]
            is_taken = thing.name in self.layout.entries
            name = f"{thing.name} ({self.file.name})" if is_taken else thing.name
            plain = Object.model_construct(**{key: getattr(thing, key) for key in Object.model_fields})
            added[spot.level].append(plain.replace(name=name, pose=spot.pose))
        if not self.scenario.objects:
            return model
        levels = (level.replace(objects=(*level.objects, *added[level.id])) for level in self.layout.levels)
        return replace(model, layout=replace(self.layout, levels=tuple(levels)))


def _named(robot: Robot | Sequence[Robot], count: int) -> tuple[Robot, ...]:
    robots = [robot] * count if isinstance(robot, Robot) else robot
    if not isinstance(robots, Sequence) or not all(isinstance(one, Robot) for one in robots):
        raise WorldgraphError(f"Expected a Robot or a list of them; found {robot!r}.")
    if len(robots) != count:
        raise WorldgraphError(f"The scenario has {count} robots, but {len(robots)} are described.")
    shared = Counter(one.name for one in robots)
    named = [
        replace(one, name=f"{one.name}_{n}") if shared[one.name] > 1 else one for n, one in enumerate(robots)
    ]
    if len({one.name for one in named}) < count:
        raise WorldgraphError(
            f"Robots need names of their own; found {', '.join(one.name for one in named)}."
        )
    return tuple(named)
