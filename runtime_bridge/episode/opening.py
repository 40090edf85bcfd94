"""A scenario at time 0. The seed decides all of it."""

from typing import NamedTuple

import numpy as np

from runtime_bridge.backends.interface import Place
from runtime_bridge.episode.runner import standing
from runtime_bridge.episode.stage import Stage
from runtime_bridge.episode.starts import starts
from runtime_bridge.mechanisms.system import Mechanisms
from runtime_bridge.people.crowd import Crowd
from runtime_bridge.people.reports import Moved


class Opening(NamedTuple):
    mechanisms: Mechanisms
    crowd: Crowd
    starts: list[Place]
    moved_robots: list[Moved]


def opening(stage: Stage, seed: int, duration: float, *, ignore_robots: bool = False) -> Opening:
    """With a generator each, what one part draws does not change what another gets."""
    for_mechanisms, for_crowd, for_starts = np.random.default_rng(seed).spawn(3)
    world, moved = stage.world, list[Moved]()
    mechanisms = Mechanisms(world.model, stage.file, for_mechanisms, world.asset_folders)
    places = list(starts(stage, mechanisms.moving_bodies, for_starts, moved))
    robots = standing(stage.robots, places)
    crowd = Crowd(world, stage.file, for_crowd, duration=duration, ignore_robots=ignore_robots, robots=robots)
    return Opening(mechanisms, crowd, places, moved)
