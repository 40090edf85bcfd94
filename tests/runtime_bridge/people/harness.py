"""Runs a crowd against real mechanisms, with robots that are only discs, and records it."""

from collections import defaultdict

import numpy as np

from runtime_bridge.mechanisms.system import Mechanisms
from runtime_bridge.people.crowd import Crowd
from runtime_bridge.state import Agents
from tests.support import door, files_of, room, world
from world_io.disk.folder import Folder
from world_io.loading import load

MODELS = {
    f"assets/Common/Object/{name}/annotation.yaml": {"bounding_box": [[-half, half], [-half, half], [0, 1]]}
    for name, half in (("Crate", 1.0), ("Post", 0.2))
}
LOCK = [{"preset": "gate", "params": {"locked": True}}]


def human(name, pose, *waypoints, **keys):
    return {"name": name, "model": "person", "pose": pose, "waypoints": list(waypoints), **keys}


def once(name, pose, *waypoints, **keys):
    return human(name, pose, *waypoints, waypoint_mode="once", **keys)


def hall(**lists):
    return world({"zones": [room("hall", 0, 0, 10, 10)], **lists})


def two_doors(**near):
    """Rooms `a` and `b`, 5 m by 10 m, with the doors `near` at y = 2 and `far` at y = 8."""
    doors = [door("near", (5, 1.5), (5, 2.5), **near), door("far", (5, 7.5), (5, 8.5))]
    return world({"zones": [room("a", 0, 0, 5, 10), room("b", 5, 0, 5, 10)], "doors": doors})


def tower(destinations, **keys):
    """One level of 10 m square for each cabin, which stands at (9, 5) and opens to the west."""
    cabin = {"position": [9, 5], "door_side": "-x", "call_mode": "edge", **keys}
    return world(
        *(
            {
                "zones": [room(f"at_{name}", 0, 0, 10, 10)],
                "elevators": [{"name": name, "destinations": to, **cabin}],
            }
            for name, to in destinations.items()
        )
    )


def robots(*points, velocity=(0.0, 0.0)):
    count = len(points)
    return Agents(
        names=tuple(f"robot_{n}" for n in range(count)),
        is_robot=np.ones(count, bool),
        level=np.zeros(count, np.intp),
        xy=np.array(points, float).reshape(-1, 2),
        yaw=np.zeros(count),
        velocity=np.tile(velocity, (count, 1)),
        radius=np.full(count, 0.3),
    )


def play(layout, *humans, turtle=None, files=None, seed=0, robot=None, ignore_robots=False, **scenario):
    """`files` lie beside the scenario."""
    scenario = {"format": "arena-scenario/2", "humans": list(humans), **scenario}
    beside = {
        f"scenarios/s/{name}": data for name, data in {"scenario.yaml": scenario, **(files or {})}.items()
    }
    loaded = load(Folder(changes=files_of(layout, turtle, beside | MODELS)), "test")
    return Play(loaded, loaded.model.scenarios["s"], seed, robot, ignore_robots)


class Play:
    def __init__(self, loaded, scenario, seed=0, robot=None, ignore_robots=False):
        rng = np.random.default_rng(seed)
        self.robots = robots(robot) if robot else robots()
        self.crowd = Crowd(
            loaded, scenario, rng, duration=120, robots=self.robots, ignore_robots=ignore_robots
        )
        self.mechanisms = Mechanisms(loaded.model, scenario, rng)
        self.time, self.happenings, self.frames = 0.0, [], []
        self._tracks = defaultdict(list)

    def run(self, seconds, dt=0.1):
        for _ in range(round(seconds / dt)):
            happened = self.mechanisms.step(self.time, dt, self.robots + self.crowd.agents)
            for teleport in happened.teleports:
                self.crowd.teleport(teleport)
            others = self.robots + self.mechanisms.moving_bodies
            self.happenings += self.crowd.step(self.time, dt, others, self.mechanisms, happened.stimuli)
            self.time += dt
            self.frames.append(agents := self.crowd.agents)
            for name, xy in zip(agents.names, agents.xy, strict=True):
                self._tracks[name].append(xy)
        return self

    def track(self, name):
        return np.array(self._tracks[name])

    def at(self, name):
        return tuple(self.crowd.agents.xy[self.crowd.agents.rows[name]])

    def level(self, name):
        return self.crowd.agents.level[self.crowd.agents.rows[name]]

    def nearest(self, name, point):
        return np.hypot(*(self.track(name) - point).T).min()

    def events(self, what, person=None):
        return [h for h in self.happenings if h.what == what and person in (None, h.person)]

    def details(self, what, person=None):
        return [happening.detail for happening in self.events(what, person)]
