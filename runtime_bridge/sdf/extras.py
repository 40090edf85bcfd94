"""A scenario's crowd, for a Gazebo world in which the robots are someone else's."""

from dataclasses import replace

import numpy as np

from geometry.pose import Pose
from kg_core.ids import Id
from runtime_bridge.backends.interface import PERSON, Place, Reading
from runtime_bridge.episode.runner import as_agents
from runtime_bridge.episode.settings import DURATION_S
from runtime_bridge.episode.stage import Stage
from runtime_bridge.episode.starts import starts
from runtime_bridge.mechanisms.system import Mechanisms
from runtime_bridge.people.crowd import Crowd
from runtime_bridge.robots.base import Twist
from runtime_bridge.scene import things
from runtime_bridge.scene.elements import Scene, Thing
from runtime_bridge.state import Agents


class Extras:
    """People start where they do in a run with the same seed, which leaves the robots' starts free."""

    def __init__(self, stage: Stage, seed: int = 0, duration: float = DURATION_S) -> None:
        for_mechanisms, for_crowd, for_starts = np.random.default_rng(seed).spawn(3)
        self._stage, world = stage, stage.world
        self._mechanisms = Mechanisms(world.model, stage.file, for_mechanisms, world.asset_folders)
        places = starts(stage, self._mechanisms.moving_bodies, for_starts, [])
        waiting = as_agents(stage.robots, [Reading(place, Twist(), Pose(), frozenset()) for place in places])
        self._crowd = Crowd(world, stage.file, for_crowd, duration=duration, robots=waiting)

    @property
    def scene(self) -> Scene:
        """The stage's, with the people who are there now."""
        people, scene = places_of(self._crowd.agents).items(), self._stage.scene
        storeys = (
            replace(
                storey,
                humans=tuple(Thing(who, at.pose, things.PERSON) for who, at in people if at.level == n),
            )
            for n, storey in enumerate(scene.storeys)
        )
        return replace(scene, storeys=tuple(storeys))


def places_of(people: Agents) -> dict[Id, Place]:
    rows = zip(people.names, people.level.tolist(), people.xy.tolist(), people.yaw.tolist(), strict=True)
    return {Id(PERSON, name): Place(level, Pose(x, y, yaw=yaw)) for name, level, (x, y), yaw in rows}
