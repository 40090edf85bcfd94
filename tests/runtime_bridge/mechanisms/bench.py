"""Runs mechanisms with agents that stand where a test puts them."""

import numpy as np

from runtime_bridge.mechanisms.system import Mechanisms
from runtime_bridge.state import Agents
from tests.support import files_of
from world_io.disk.folder import Folder
from world_io.loading import load

DT = 0.1
RADIUS = 0.25


def agents(**places):
    """Each is (x, y) or (x, y, level). Those whose names start with `robot` are robots."""
    count = len(places)
    return Agents(
        names=tuple(places),
        is_robot=np.array([name.startswith("robot") for name in places], dtype=bool),
        level=np.array([(*place, 0)[2] for place in places.values()], dtype=np.intp),
        xy=np.array([place[:2] for place in places.values()], dtype=float).reshape(-1, 2),
        yaw=np.zeros(count),
        velocity=np.zeros((count, 2)),
        radius=np.full(count, RADIUS),
    )


def preset(name, **params):
    return {"preset": name, "params": params}


def schedule(name, regime, *windows, **params):
    spans = [{"start": start, "end": end, "value": "on"} for start, end in windows]
    return {"name": name, "semantics": [preset("schedule", windows=spans, regime=regime, **params)]}


def human(name, **keys):
    return {"name": name, "model": "arenian", "pose": [1, 1], **keys}


class Bench:
    """Keywords are those of `scenario.yaml`. Teleports are made, but for those who are `stuck`."""

    def __init__(self, layout, turtle=None, seed=0, files=None, **scenario):
        files = {"scenarios/s/scenario.yaml": {"format": "arena-scenario/2", **scenario}, **(files or {})}
        world = load(Folder(changes=files_of(layout, turtle, files)), "test")
        self.model = world.model
        self.scenario = self.model.scenarios["s"].scenario
        self.system = Mechanisms(self.model, self.scenario, np.random.default_rng(seed), world.asset_folders)
        self.places, self.stuck, self.ticks = {}, set(), 0
        self.teleports, self.stimuli, self.changes, self.skipped = [], [], [], []

    @property
    def time(self):
        return self.ticks * DT

    def run(self, seconds=DT, **places):
        """A place of None takes the agent away."""
        self.places = {name: place for name, place in (self.places | places).items() if place}
        for _ in range(round(seconds / DT)):
            happened = self.system.step(self.time, DT, agents(**self.places))
            self.ticks += 1
            for name, news in happened._asdict().items():
                getattr(self, name).extend(news)
            self.places |= {
                t.agent: (*t.xy, t.level) for t in happened.teleports if t.agent not in self.stuck
            }
        return self

    def until(self, name, value, limit=60):
        for _ in range(round(limit / DT)):
            if self.run()[name] == value:
                return self
        raise AssertionError(f"{name} never became {value}.")

    def history(self, name):
        return [change.new for change in self.changes if f"{change.entity}.{change.field}" == name]

    def __getitem__(self, name):
        return self.system.get(*name.split(".", 1))
