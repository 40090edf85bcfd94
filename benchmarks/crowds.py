"""How fast people are simulated, and whether they get through a door: `python -m benchmarks.crowds`."""

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.spatial.distance import pdist

from benchmarks.grid_world import write_grid_world
from benchmarks.measuring import NO_CORPUS, Result, corpus, print_table
from kg_core.scenario.document import SCENARIO_FORMAT, Scenario, ScenarioFile
from runtime_bridge.episode.stage import TICK_S
from runtime_bridge.mechanisms.system import Mechanisms
from runtime_bridge.people.crowd import Crowd
from world_io.disk.folder import Folder
from world_io.loading import LoadedWorld, load, open_world
from world_io.yaml_files.writer import dump_yaml

DOOR_SEEDS = 20
DOOR_LIMIT_S = 300.0


class Run:
    """People and mechanisms, with no robot and no physics. `cpu` is the time that the people took."""

    def __init__(self, world: LoadedWorld, humans: list[dict[str, object]], seed: int) -> None:
        scenario = Scenario.model_validate({"format": SCENARIO_FORMAT, "humans": humans})
        rng, began = np.random.default_rng(seed), time.process_time()
        self.crowd = Crowd(world, ScenarioFile("crowd", scenario, "crowd"), rng, duration=DOOR_LIMIT_S)
        self.start_up = time.process_time() - began
        self.mechanisms = Mechanisms(world.model, scenario, rng)
        self.time = self.cpu = 0.0
        self.arrived: set[str] = set()

    def step(self) -> None:
        happened = self.mechanisms.step(self.time, TICK_S, self.crowd.agents)
        others, began = self.mechanisms.moving_bodies, time.process_time()
        happenings = self.crowd.step(self.time, TICK_S, others, self.mechanisms, happened.stimuli)
        _ = self.crowd.agents
        self.cpu += time.process_time() - began
        self.arrived |= {happening.person for happening in happenings if happening.what == "arrived"}
        self.time += TICK_S


def door_crossing(seed: int, people: int = 100, width: float = 1.2) -> Run:
    """Two rooms of 10 m square. Everyone walks to the mirror image of someone's start."""
    zones = [
        {"name": name, "polygon": [[x, 0], [x + 10, 0], [x + 10, 10], [x, 10]], "walls": "outline"}
        for name, x in (("west", -10), ("east", 0))
    ]
    door = {"name": "door", "span": [[0, 5 - width / 2], [0, 5 + width / 2]]}
    layout = {"format": "arena-world/2", "levels": [{"id": "0", "zones": zones, "doors": [door]}]}
    rng = np.random.default_rng(seed)
    grid = np.array([(3 + n // 10 * 1.2, 0.7 + n % 10 * 0.95) for n in range(people // 2)])
    humans: list[dict[str, object]] = []
    for side in (-1, 1):
        starts, goals = grid + rng.uniform(-0.2, 0.2, grid.shape), rng.permutation(grid)
        for (x, y), (to_x, to_y) in zip(starts.tolist(), goals.tolist(), strict=True):
            trip = {"pose": [side * x, y], "waypoints": [[-side * to_x, to_y]], "waypoint_mode": "once"}
            humans.append(_adult(len(humans)) | trip)
    return Run(load(Folder(changes={"world.yaml": dump_yaml(layout)}), "door"), humans, seed)


def roaming(world: LoadedWorld, people: int) -> Run:
    """Everyone tours five rooms drawn from the whole world, and never rests."""
    rng, rooms = np.random.default_rng(0), [zone.name for zone in world.model.layout.levels[0].zones]
    tours = rng.choice(rooms, (people, 6)).tolist()
    return Run(world, [_adult(n) | {"pose": t[0], "waypoints": t[1:]} for n, t in enumerate(tours)], 0)


def _adult(number: int) -> dict[str, object]:
    return {"name": f"person_{number}", "model": "person", "agent": "adult"}


def _door() -> Iterator[Result]:
    times, arrived, nearest = [], [], np.inf
    for seed in range(DOOR_SEEDS):
        run = door_crossing(seed)
        while len(run.arrived) < 100 and run.time < DOOR_LIMIT_S:
            run.step()
            nearest = min(nearest, pdist(run.crowd.agents.xy).min())
        times.append(run.time)
        arrived.append(len(run.arrived))
    what = f"100 people cross a 1.2 m door from both sides, {DOOR_SEEDS} seeds"
    yield Result(what, f"{min(arrived)} arrive in the worst", "all", min(arrived) == 100)
    yield Result("Until the last has arrived", f"{min(times):.0f} to {max(times):.0f} s")
    yield Result("Least distance between two centres, at a radius of 0.2 m", f"{nearest:.2f} m")


def _speed(what: str, run: Run, seconds: float, target: float) -> Result:
    while run.time < seconds:
        run.step()
    factor = run.time / run.cpu
    measured = f"{factor:.1f} times real time, after {run.start_up:.1f} s to start"
    return Result(f"{what}, {seconds:.0f} s", measured, f"{target:g} times", factor >= target)


def results() -> Iterator[Result]:
    if root := corpus():
        hospital = open_world(str(root / "arena" / "hospital_1"))
        yield _speed("50 people in hospital_1", roaming(hospital, 50), 120, 30)
    else:
        yield NO_CORPUS
    with tempfile.TemporaryDirectory() as folder:
        large = open_world(str(write_grid_world(Path(folder) / "large", 200, 2000)))
        yield _speed("500 people in 200 rooms with 2,000 objects", roaming(large, 500), 120, 3)
    yield from _door()


if __name__ == "__main__":
    print_table(results())
