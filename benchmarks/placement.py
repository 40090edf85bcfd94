"""Holds placement to its targets: `python -m benchmarks.placement [PROBLEMS]`. Times are CPU seconds."""

import math
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar

import mujoco
import numpy as np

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
from worldgraph.placing import Layout, furnished, layouts

T = TypeVar("T")
COVERS = (0.15, 0.25, 0.35, 0.4, 0.45)
SAMPLES = 30_000
"""What rejection sampling may draw for one problem, and for one object before it starts again."""
SAMPLES_EACH = 3_000
SETTLING_S = 2.0


class Row(NamedTuple):
    what: str
    target: str
    ours: str
    baseline: str
    is_met: bool | None


def timed(work: Callable[[], T]) -> tuple[T, float]:
    start = time.process_time()
    return work(), time.process_time() - start


def placing(case: Case) -> Callable[..., list[Layout]]:
    """All that `place` does between reading a world and writing it, validation included."""
    loaded = case.world()

    def place(seed: int = 0, count: int = 1) -> list[Layout]:
        try:
            draft, view = Draft.of(loaded), View(loaded.model)
            return layouts(draft, view, (), count=count, seed=seed, collision="box", robot_radius=None)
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


def drift(layout: Layout) -> float:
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


def rows(problems: int) -> Iterator[Row]:
    table, room = placing(table_top()), placing(studio())
    room(seed=-1)  # Imports and the catalogue are paid for once in a process.
    pool, seconds = timed(partial(table, count=1280))
    found, other = timed(partial(rejection_sampling, table_top(), count=1280))
    ours, theirs = f"{len(pool):,} in {seconds:.2f} s", f"{found:,} in {other:.2f} s"
    yield Row("16 objects on a table", "1,280 in 6 s", ours, theirs, len(pool) == 1280 and seconds < 6)

    runs = [timed(partial(room, seed=seed)) for seed in range(40)]
    times, solved = sorted(seconds for _, seconds in runs), sum(bool(found) for found, _ in runs)
    ours = f"median {statistics.median(times):.2f} s, worst {times[-1]:.2f} s, {solved}/40 solved"
    theirs = f"{sum(rejection_sampling(studio(), seed) for seed in range(5))}/5 solved"
    yield Row("A room of 30 objects", "0.3 s", ours, theirs, solved == 40 and statistics.median(times) < 0.3)

    scenes, totals = [pool[0], pool[1], *(found[0] for found, _ in runs[:3] if found)], [0, 0]
    for cover in COVERS:
        cases = [feasible(cover, Random(f"{cover} {n}")) for n in range(problems // len(COVERS))]
        runs = [timed(placing(case)) for case in cases]
        samples = [timed(partial(rejection_sampling, case)) for case in cases]
        solved, sampled = sum(bool(found) for found, _ in runs), sum(found for found, _ in samples)
        totals = [totals[0] + solved, totals[1] + sampled]
        ours = f"{solved}/{len(cases)}, mean {statistics.mean(seconds for _, seconds in runs):.2f} s"
        theirs = f"{sampled}/{len(cases)}, mean {statistics.mean(seconds for _, seconds in samples):.2f} s"
        yield Row(f"Feasible at {cover:.0%} cover", "", ours, theirs, None)
        scenes += runs[0][0]
    shares = [total / (problems - problems % len(COVERS)) for total in totals]
    yield Row("Feasible problems solved", "98%", f"{shares[0]:.1%}", f"{shares[1]:.1%}", shares[0] >= 0.98)

    most = max(map(drift, scenes))
    yield Row(f"Settling of {len(scenes)} scenes in MuJoCo", "1 cm", f"{most * 100:.2f} cm", "", most < 0.01)

    runs = [timed(placing(case)) for case in impossible()]
    is_met = not any(found for found, _ in runs) and max(seconds for _, seconds in runs) < 10
    yield Row("Impossible requests fail", "seconds", ", ".join(f"{s:.1f} s" for _, s in runs), "", is_met)


def main() -> None:
    print("| Measure | Target | Solver | Rejection sampling | |\n|---|---|---|---|---|")
    for *cells, is_met in rows(max(int(sys.argv[1]), len(COVERS)) if len(sys.argv) > 1 else 200):
        print(
            f"| {' | '.join(map(str, cells))} | {'' if is_met is None else 'met' if is_met else 'missed'} |",
            flush=True,
        )
    print(
        "\nIsaac Lab Arena publishes 63 s on a GPU for 1,280 layouts of 16 objects. That is another scene on"
    )
    print("other hardware: the two were not measured side by side.")


if __name__ == "__main__":
    main()
