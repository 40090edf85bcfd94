"""What all episodes of one scenario share. It is slow to work out, and never changes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from shapely.geometry.base import BaseGeometry

from geometry.layout.things import Object
from geometry.site import Site
from kg_core.findings import Finding, InvalidWorldError, has_errors
from kg_core.model import WorldModel
from kg_core.scenario.document import SCENARIO_FORMAT, Scenario, ScenarioFile
from kg_core.scenario.positions import positions
from ontology.errors import WorldgraphError
from ontology.spelling import spelling_or_choices
from runtime_bridge.robots.base import Robot
from runtime_bridge.robots.terrain import Terrain
from runtime_bridge.scene import build_scene
from world_io.loading import LoadedWorld

DEFAULT_SCENARIO = "default"
TICK_S = 0.1


class Stage:
    def __init__(self, world: LoadedWorld, scenario: str | None, robot: Robot | Sequence[Robot]) -> None:
        """`robot` is what every robot of the scenario is, or lists what each is."""
        self.world, self.layout = world, world.model.layout
        self.file = _chosen(world, scenario)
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


def _chosen(world: LoadedWorld, name: str | None) -> ScenarioFile:
    """Without a name: `default`, or the only one. A world without scenarios runs as it is."""
    model = world.model
    written = [
        child for child in world.folder.children("scenarios") if world.folder.files(f"scenarios/{child}")
    ]
    names = sorted({*model.scenarios, *(n for n in written if _findings_of(world, n))})
    if name is None and not names:
        return ScenarioFile("", Scenario(format=SCENARIO_FORMAT), model.file)
    if name is None and len(names) > 1 and DEFAULT_SCENARIO not in names:
        raise WorldgraphError(f"Choose a scenario of {model.name}: {', '.join(names)}.")
    if name is None:
        name = DEFAULT_SCENARIO if len(names) > 1 else names[0]
    if name not in names:
        hint = spelling_or_choices(str(name), names) if names else " It has none."
        raise WorldgraphError(f"{model.name} has no scenario '{name}'.{hint}")
    if has_errors(findings := _findings_of(world, name)) or name not in model.scenarios:
        raise InvalidWorldError(findings)
    return model.scenarios[name]


def _findings_of(world: LoadedWorld, name: str) -> list[Finding]:
    folder = Path(world.folder.show(f"scenarios/{name}"))
    return [found for found in world.model.scenario_findings if Path(found.file or "").is_relative_to(folder)]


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
