"""Runs against their targets: `python -m benchmarks.runs`. Times are CPU time, on one core."""

import json
import math
import shutil
import tempfile
import time
import warnings
from collections.abc import Iterator, Sequence
from itertools import cycle, islice, pairwise
from pathlib import Path

import numpy as np
import shapely

import worldgraph
from benchmarks.grid_world import write_grid_world
from benchmarks.measuring import NO_CORPUS, Result, corpus, print_table
from geometry.free_space import standing_walls
from geometry.pose import XY
from geometry.segments import as_lines
from world_io.disk.output import write_file
from world_io.loading import open_world
from world_io.yaml_files.writer import dump_yaml

MUST_SUCCEED = ("conditions", "landmark_pharmacy", "C02", "C06", "C12")
PROMPTS = (
    "A hospital floor with 6 patient rooms, a pharmacy and a central hallway",
    "An office with three meeting rooms, a kitchen and an open workspace",
    "A two-bedroom apartment with a kitchen and a bathroom",
    "A warehouse with a loading bay and a small office",
    "A school with four classrooms and a library",
    "A three-storey hotel with an elevator and 9 guest rooms",
    "A restaurant with a kitchen and restrooms",
    "A research lab with two laboratories, a storage room and narrow doors",
    "A small supermarket",
    "A family house with a living room, a dining room and three bedrooms",
)
WORLDS = 50
SEEDS = 3
BUILT = ("wall", "door", "furniture")


def corpus_scenarios(arena: Path, scratch: Path) -> Iterator[Result]:
    breaches = 0
    for folder in sorted(arena.glob("*/scenarios/*")):
        world = worldgraph.open(folder.parents[1])
        runs = []
        for seed in range(SEEDS):
            runs.append(world.run(folder.name, seed=seed, record=scratch / "run.jsonl", force=True))
            breaches += _breaches(folder.parents[1], scratch / "run.jsonl")
        won, unknown = (sum(run.success is verdict for run in runs) for verdict in (True, None))
        touches, people = _touches(runs), sum(run.collisions_by_kind["person"] for run in runs)
        measured = f"{won} of {SEEDS} succeed, {unknown} null, {touches} touches, {people} with people"
        is_named = folder.name.startswith(MUST_SUCCEED)
        target = "success, no wall or furniture touched" if is_named else "a verdict"
        yield Result(
            f"{world.name}/{folder.name}", measured, target, not is_named or (won == SEEDS and not touches)
        )
    yield Result("Steps through a wall or a closed door in them", str(breaches), "none", not breaches)


def evacuation(hospital: Path, scratch: Path) -> Iterator[Result]:
    name = "fire_alarm_evacuation"
    scenario = open_world(str(hospital)).model.scenarios[name].scenario
    way_out = next(thing.pose.xy for thing in scenario.objects if thing.name == "exit")
    alarm = scenario.timeline[0].at or 0.0
    people = worldgraph.open(hospital).run(name, duration=90).humans
    out = sum((p.set_off or 0) > alarm and math.dist(p.position, way_out) <= 2 for p in people)
    yield Result(
        "Fire alarm: wait, then come within 2 m of the exit", f"{out} of {len(people)}", "all 4", out == 4
    )
    quiet = _copy(hospital, scratch / "quiet")
    write_file(
        quiet / "scenarios" / name / "scenario.yaml",
        dump_yaml(scenario.replace(timeline=()).written()),
        force=True,
    )
    moved = sum(p.set_off is not None for p in worldgraph.open(quiet).run(name, duration=90).humans)
    yield Result("Without the alarm: people who move", str(moved), "none", moved == 0)


def generated_worlds() -> Iterator[Result]:
    with warnings.catch_warnings(action="ignore"):
        prompts = enumerate(islice(cycle(PROMPTS), WORLDS))
        runs = [worldgraph.generate(prompt, seed=seed, offline=True).run() for seed, prompt in prompts]
    won, touches = sum(bool(run.success) for run in runs), _touches(runs)
    yield Result(
        "Default scenarios of generated worlds", f"{won} of {WORLDS} succeed", "95%", won >= 0.95 * WORLDS
    )
    yield Result("Walls, doors and furniture touched in them", str(touches), "none", not touches)


def busy_hospital(hospital: Path, scratch: Path) -> Iterator[Result]:
    folder = _copy(hospital, scratch / "busy")
    patrol = [{"loop": [{"goto": "pharmacy"}, {"goto": "waiting_area"}]}]
    _write_scenario(folder, _visitors(folder, 50, 4), [{"start": [10.0, 0.5, 1.57], "phases": patrol}])
    yield _pace("hospital_1, 50 people and a robot with lidar", folder, 120, 10)


def large_building(scratch: Path) -> Iterator[Result]:
    folder = write_grid_world(scratch / "large", rooms=200, objects=1000)
    _write_scenario(folder, _visitors(folder, 500, 2), [{"start": "spine", "phases": [{"goto": "room_150"}]}])
    yield _pace("200 rooms, 1,000 objects, 500 people and a robot with lidar", folder, 60, 1)


def crowded_door(scratch: Path) -> Iterator[Result]:
    halls = [
        {"name": name, "polygon": [[x, -8], [x + 16, -8], [x + 16, 8], [x, 8]], "walls": "outline"}
        for name, x in (("west", -16), ("east", 0))
    ]
    level = {"id": "0", "zones": halls, "doors": [{"name": "door", "span": [[0, -0.6], [0, 0.6]]}]}
    write_file(scratch / "door/world.yaml", dump_yaml({"format": "arena-world/2", "levels": [level]}))
    places = [(side * (4 + 1.2 * (n // 10)), 1.3 * (n % 10 - 4.5)) for side in (-1, 1) for n in range(50)]
    goals = [(-x - math.copysign(4, x), y) for x, y in places]
    crossing = zip(places, goals, strict=True)
    _write_scenario(scratch / "door", [_human(n, a, [b], "once") for n, (a, b) in enumerate(crossing)], [])
    people = {p.name: p for p in worldgraph.open(scratch / "door").run("bench", duration=300).humans}
    arrived = sum(math.dist(people[f"p{n}"].position, goal) < 1 for n, goal in enumerate(goals))
    yield Result(
        "100 people cross a 1.2 m door from both sides", f"{arrived} arrive in 300 s", "all", arrived == 100
    )


def _pace(what: str, folder: Path, seconds: float, target: float) -> Result:
    """Every step reads the lidar. Setting up is told apart."""
    began = time.process_time()
    with worldgraph.open(folder).simulate("bench", duration=seconds) as simulation:
        simulation.reset(0)
        ready = time.process_time()
        while not simulation.is_over:
            simulation.step()
    pace = seconds / (time.process_time() - ready)
    return Result(
        what, f"{pace:.1f} times real time, after {ready - began:.1f} s", f"{target:g} times", pace >= target
    )


def _copy(world: Path, folder: Path) -> Path:
    return shutil.copytree(world, folder, copy_function=shutil.copyfile)


def _visitors(folder: Path, count: int, stops: int) -> list[dict[str, object]]:
    """Each goes round some rooms, which are drawn from the whole building."""
    rooms = [zone.name for zone in open_world(str(folder)).model.layout.levels[0].floor_zones]
    rng = np.random.default_rng(0)
    tours = (rng.choice(rooms, stops + 1, replace=False).tolist() for _ in range(count))
    return [_human(n, start, tour, "repeat") for n, (start, *tour) in enumerate(tours)]


def _human(number: int, pose: str | XY, stops: Sequence[str | XY], mode: str) -> dict[str, object]:
    start, *waypoints = (place if isinstance(place, str) else list(place) for place in (pose, *stops))
    return {
        "name": f"p{number}",
        "model": "arenian",
        "pose": start,
        "waypoints": waypoints,
        "waypoint_mode": mode,
    }


def _write_scenario(folder: Path, humans: Sequence[object], robots: Sequence[object]) -> None:
    scenario = {"format": "arena-scenario/2", "humans": humans, "robots": robots}
    write_file(folder / "scenarios/bench/scenario.yaml", dump_yaml(scenario))


def _breaches(world: Path, recording: Path) -> int:
    """Steps of robots and people that cross a wall, or a door that is closed before and after."""
    levels = {level.id: level for level in open_world(str(world)).model.layout.levels}
    walls = {name: shapely.MultiLineString(standing_walls(level)) for name, level in levels.items()}
    lines = [json.loads(line) for line in recording.read_text().splitlines()]
    riders = {(line["time"], line["agent"]) for line in lines if line.get("event") == "ride"}
    count = 0
    for before, after in pairwise(line for line in lines if line["type"] == "state"):
        was = {agent["name"]: agent["pose"][:2] for agent in (*before["robots"], *before["humans"])}
        moving = before["doors"].keys() | after["doors"].keys()
        for agent in (*after["robots"], *after["humans"]):
            if agent["name"] in was and (before["time"], agent["name"]) not in riders:
                level, step = (
                    levels[agent["level"]],
                    shapely.LineString([was[agent["name"]], agent["pose"][:2]]),
                )
                closed = [door.ends for door in level.doors if door.name not in moving]
                closed += [cabin.door_ends for cabin in level.elevators if cabin.name not in moving]
                count += step.crosses(walls[level.id]) or bool(shapely.crosses(step, as_lines(closed)).any())
    return count


def _touches(runs: Sequence[worldgraph.RunResult]) -> int:
    return sum(run.collisions_by_kind[kind] for run in runs for kind in BUILT)


def results(scratch: Path) -> Iterator[Result]:
    if root := corpus():
        yield from corpus_scenarios(root / "arena", scratch)
        yield from evacuation(root / "arena/hospital_1", scratch)
        yield from busy_hospital(root / "arena/hospital_1", scratch)
    else:
        yield NO_CORPUS
    yield from generated_worlds()
    yield from large_building(scratch)
    yield from crowded_door(scratch)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print_table(results(Path(folder)))
