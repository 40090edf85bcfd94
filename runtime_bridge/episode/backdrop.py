"""A scenario's crowd, doors and moving boxes, for a simulator whose robots are someone else's."""

from collections.abc import Mapping
from dataclasses import replace

from kg_core.ids import Id
from ontology.errors import WorldgraphError
from runtime_bridge.backends.frames import places_of
from runtime_bridge.backends.interface import ROBOT, Place
from runtime_bridge.episode.opening import opening
from runtime_bridge.episode.runner import standing
from runtime_bridge.episode.scenery import OFFSTAGE
from runtime_bridge.episode.settings import DURATION_S
from runtime_bridge.episode.stage import TICK_S, Stage
from runtime_bridge.robots.base import Robot
from runtime_bridge.scene import things
from runtime_bridge.scene.elements import Door, Scene, Thing


class Backdrop:
    """People start where they do in a run with the same seed, which leaves the robots' starts free."""

    def __init__(self, stage: Stage, seed: int = 0, duration: float = DURATION_S) -> None:
        self.stage, self.time = stage, 0.0
        self._mechanisms, self._crowd, *_ = opening(stage, seed, duration)

    @property
    def scene(self) -> Scene:
        """The stage's, with the people who are there now."""
        people, scene = places_of(self._crowd.agents).items(), self.stage.scene
        storeys = (
            replace(
                storey,
                humans=tuple(Thing(who, at.pose, things.PERSON) for who, at in people if at.level == n),
            )
            for n, storey in enumerate(scene.storeys)
        )
        return replace(scene, storeys=tuple(storeys))

    @property
    def places(self) -> dict[Id, Place]:
        """Of the people who are there now, and of the moving boxes."""
        movers = self._mechanisms.movers.items()
        boxes = {Id("obj", name): Place(m.level, m.pose if m.is_present else OFFSTAGE) for name, m in movers}
        return places_of(self._crowd.agents) | boxes

    def openness(self, door: Door) -> float:
        return self._mechanisms.slabs[door.id.name].progress

    def step(self, robots: Mapping[str, Place]) -> dict[str, Place]:
        """One tick among robots of the usual size. Gives the places to which elevators take them."""
        mechanisms, carried = self._mechanisms, {}
        names = {"_".join(name.removeprefix(f"{ROBOT}:").split()): name for name in robots}
        others = standing([Robot(name=name) for name in names], [robots[name] for name in names.values()])
        happened = mechanisms.step(self.time, TICK_S, others + self._crowd.agents)
        for ride in happened.teleports:
            if name := names.get(ride.agent):
                x, y = ride.xy
                carried[name] = Place(ride.level, robots[name].pose._replace(x=x, y=y))
                continue
            try:
                self._crowd.teleport(ride)
            except WorldgraphError:
                mechanisms.refuse(ride)
        self._crowd.step(self.time, TICK_S, others + mechanisms.moving_bodies, mechanisms, happened.stimuli)
        self.time = round(self.time + TICK_S, 6)
        return carried
