"""Holds placement to its targets: `python -m benchmarks.placement [PROBLEMS]`. Times are CPU seconds."""

import math
import statistics
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import TypeVar

import mujoco
import numpy as np

from benchmarks.measuring import Result, cpu_seconds, print_table
from benchmarks.placement_cases import Case, feasible, impossible, kind_of, studio, table_top
from geometry.assets.kinds import catalogue
from geometry.layout.asset_names import AssetName
from geometry.layout.things import Object
from geometry.placement.board import Board
from geometry.placement.relations.limits import On
from geometry.placement.spots import Spot
from geometry.placement.units import Member
from geometry.pose import Pose
from kg_core.constraints.scene import Scene
from kg_core.placing.failure import PlacementError
from kg_core.placing.jobs import Job
from kg_core.placing.requirements import Requirement
from kg_core.placing.wishes import Wish
from kg_core.view import View
from runtime_bridge.mjcf.document import mjcf_files
from runtime_bridge.scene.build import build_scene
from worldgraph.draft import Draft
from worldgraph.placing import Placement, furnished, layouts

T = TypeVar("T")
COVERS = (0.15, 0.25, 0.35, 0.4, 0.45)
PROBLEMS = 100
SAMPLES = 30_000
"""What rejection sampling may draw for one problem, and for one object before it starts again."""
SAMPLES_EACH = 3_000
SETTLING_S = 2.0


def timed(work: Callable[[], T]) -> tuple[T, float]:
    outcome: list[T] = []
    seconds = cpu_seconds(lambda: outcome.append(work()))
    return outcome[0], seconds


def placing(case: Case) -> Callable[..., list[Placement]]:
    """All that `place` does between reading a world and writing it, validation included."""
    loaded = case.world()

    def place(seed: int = 0, count: int = 1, again: Sequence[str] = ()) -> list[Placement]:
        try:
            draft, view = Draft.of(loaded), View(loaded.model)
            return layouts(draft, view, again, count=count, seed=seed, collision="box", robot_radius=None)
        except PlacementError:
            return []

    return place


def rejection_sampling(case: Case, seed: int = 0, count: int = 1) -> int:
    """Draws each object's pose until it breaks nothing so far, with the solver's tests and the same judge."""
    model, random = case.world().model, Random(seed)
    assets = {AssetName(kind): asset for kind, asset in catalogue().items()}
    things = {f"obj:{n}": Object(name=n, model=AssetName(kind_of(n)), pose=Pose()) for n in case.wished}
    wishes = [Wish(thing, {thing.model: assets[thing.model]}, "room") for thing in things.values()]
    job = Job(Scene(View(model)), wishes, [*map(Requirement, case.claims)], assets, "box", is_alone=True)
    solver, _ = job.solver([thing.model for thing in things.values()])
    found = drawn = 0
    while found < count and drawn < SAMPLES * count:
        board = Board(solver.setting)
        for member in (member for unit in solver.usual_order for member in unit.members):
            for _ in range(SAMPLES_EACH):
                drawn += 1
                if spot := _draw(member, board, random):
                    board.add(spot)
                    break
            else:
                break
        else:
            objects = [things[name].replace(pose=spot.pose) for name, spot in board.placed.items()]
            is_valid = job.judge.judge({"0": objects}, assets).is_valid
            found, drawn = found + is_valid, drawn + (0 if is_valid else SAMPLES_EACH // 10)
    return found


def _draw(member: Member, board: Board, random: Random) -> Spot | None:
    assert board.room
    spot, area = Spot(member.thing.name, member.form, 0, 0, member.form.elevation, 0), board.room.frame
    if isinstance(member.support, On) and isinstance(carrier := board.rects[member.support.other], Spot):
        shelf, margin = random.choice(carrier.form.shelves), member.support.margin
        spot.carrier, spot.z = carrier, carrier.z + shelf.bottom
        spot.shelf = area = carrier.rect(shelf._replace(hx=shelf.hx - margin, hy=shelf.hy - margin))
    spot.x, spot.y = area.point(random.uniform(-area.hx, area.hx), random.uniform(-area.hy, area.hy))
    spot.face(area.heading + random.randrange(4) * math.pi / 2)
    spot.side = random.randrange(len(member.form.uses)) if member.form.uses else None
    board.rects[spot.name] = spot
    is_broken = (
        any(board.bounds(spot))
        or any(board.collisions(spot, board.standing))
        or any(relation.nudge(spot, board) for relation in member.relations)
        or any(board.crowding(spot, board.standing, None))
    )
    del board.rects[spot.name]
    return None if is_broken else spot


def drift(layout: Placement) -> float:
    """The farthest that any object moves in MuJoCo once it is free. What hangs on a wall stays fixed."""
    hung = {"wall_mounted", "overhead"}
    free = [name for name, at in layout.objects.items() if hung.isdisjoint(catalogue()[at.model].tags)]
    files = mjcf_files(build_scene(furnished(layout).loaded.model, free=free))
    [text] = (content.decode() for name, content in files.items() if name.endswith(".xml"))
    model = mujoco.MjModel.from_xml_string(text, files)
    data = mujoco.MjData(model)
    bodies = model.jnt_bodyid[model.jnt_type == mujoco.mjtJoint.mjJNT_FREE]
    assert len(bodies) == len(free)
    mujoco.mj_forward(model, data)
    geoms = np.isin(model.geom_bodyid, bodies)
    before = data.geom_xpos[geoms].copy()
    mujoco.mj_step(model, data, round(SETTLING_S / model.opt.timestep))
    return float(np.linalg.norm(data.geom_xpos[geoms] - before, axis=1).max())


def results(problems: int) -> Iterator[Result]:
    scenes: list[Placement] = []
    yield from _speed(scenes)
    yield from _feasible(max(problems // len(COVERS), 1), scenes)
    most = max(map(drift, scenes))
    yield Result(f"Settling of {len(scenes)} scenes in MuJoCo", f"{most * 100:.2f} cm", "1 cm", most < 0.01)
    runs = [timed(placing(case)) for case in impossible()]
    is_met = not any(found for found, _ in runs) and max(seconds for _, seconds in runs) < 10
    yield Result("Impossible requests fail", ", ".join(f"{s:.1f} s" for _, s in runs), "seconds", is_met)


def _speed(scenes: list[Placement]) -> Iterator[Result]:
    """Adds some of its layouts to `scenes`."""
    table, room = placing(table_top()), placing(studio())
    room(seed=-1)  # Imports and the catalogue are paid for once in a process.
    pool, seconds = timed(partial(table, count=1280))
    is_met = len(pool) == 1280 and seconds < 6
    yield Result("16 objects on a table", f"{len(pool):,} in {seconds:.2f} s", "1,280 in 6 s", is_met)
    sampled, seconds = timed(partial(rejection_sampling, table_top(), count=1280))
    yield Result("The same by rejection sampling", f"{sampled:,} in {seconds:.2f} s")

    runs = [timed(partial(room, seed=seed)) for seed in range(40)]
    times, solved = [seconds for _, seconds in runs], sum(bool(found) for found, _ in runs)
    median = statistics.median(times)
    measured = f"median {median:.2f} s, worst {max(times):.2f} s, {solved}/40 solved"
    yield Result("A room of 30 objects", measured, "0.3 s", solved == 40 and median < 0.3)
    sampled = sum(rejection_sampling(studio(), seed) for seed in range(5))
    yield Result("The same by rejection sampling", f"{sampled}/5 solved")
    scenes += [*pool[:2], *(found[0] for found, _ in runs[:3] if found)]


def _feasible(each: int, scenes: list[Placement]) -> Iterator[Result]:
    """Adds one layout of each cover to `scenes`."""
    solved = sampled = 0
    for cover in COVERS:
        cases = [feasible(cover, Random(f"{cover} {n}")) for n in range(each)]
        runs = [timed(placing(case)) for case in cases]
        samples = [timed(partial(rejection_sampling, case)) for case in cases]
        yield Result(f"Feasible at {cover:.0%} cover", f"{_tally(runs)}; by rejection {_tally(samples)}")
        solved += sum(bool(found) for found, _ in runs)
        sampled += sum(found for found, _ in samples)
        scenes += runs[0][0]
    total = each * len(COVERS)
    measured = f"{solved}/{total}; by rejection {sampled}/{total}"
    yield Result("Feasible problems solved", measured, "98%", solved >= 0.98 * total)


def _tally(runs: Sequence[tuple[object, float]]) -> str:
    times, solved = [seconds for _, seconds in runs], sum(bool(found) for found, _ in runs)
    return f"{solved}/{len(runs)}, mean {statistics.mean(times):.2f} s, worst {max(times):.1f} s"


def main() -> None:
    print_table(results(int(sys.argv[1]) if len(sys.argv) > 1 else PROBLEMS))
    print(
        "\nIsaac Lab Arena publishes 63 s on a GPU for 1,280 layouts of 16 objects."
        " That is another scene on other hardware: the two were not measured side by side."
    )


if __name__ == "__main__":
    main()
