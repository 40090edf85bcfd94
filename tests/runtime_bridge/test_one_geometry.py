"""MJCF, SDF, USD and the Nav2 map hold one geometry."""

import math
from collections import defaultdict

import numpy as np
import pytest
import shapely

import worldgraph
from geometry.raster import DOORWAY_DEPTH_M
from tests.runtime_bridge import casting
from tests.support import door, room, two_rooms, world, write_world
from world_io.loading import open_world

CELL_M = 0.05
OVAL_M = 0.015
"""Each format has its own stand-in for an oval."""
TOLERANCE_M = {"sdf": OVAL_M, "usd": OVAL_M, "map": math.hypot(CELL_M, CELL_M)}
"""A ray may cross a cell from corner to corner."""
RAYS = 400
SLANT = 0.6
"""The tangent of the most oblique hit that is compared. A grazing ray makes metres of a millimetre."""


class Exports:
    """`swapped` gives a target another world to export."""

    def __init__(self, source, folder, **swapped):
        self.levels, self.folder = open_world(str(source)).model.layout.levels, folder
        opened = worldgraph.open(source)
        for target in ("mjcf", "sdf", "usd", "map"):
            (worldgraph.open(swapped[target]) if target in swapped else opened).export(
                folder / target, to=target
            )
        self.model, data = casting.mujoco_model(folder / "mjcf")
        self.mujoco = casting.mujoco_caster(self.model, data)
        self.others = {
            "sdf": casting.caster_of(casting.sdf_colliders(folder / "sdf")),
            "usd": casting.caster_of(casting.usd_colliders(folder / "usd")),
        }

    def errors(self):
        """For each target, how far from MuJoCo's hit each ray ends."""
        found, rng = defaultdict(list), np.random.default_rng(9)
        for level in self.levels:
            origin = self.model.body(f"floor:{level.id}").pos
            floor = shapely.union_all([zone.shape for zone in level.floor_zones])
            for target, errors in (
                *self._at_everything(rng, floor, origin),
                *self._at_walls(rng, floor, origin, level),
            ):
                found[target] += np.abs(errors).tolist()
        return found

    def _at_everything(self, rng, floor, origin):
        """From any height and at any tilt, unless the ray starts inside something."""
        starts, directions = _rays(rng, floor, heights=(0.05, 1.9), tilt=0.4)
        rays = self._steady(starts + origin, directions, OVAL_M, walls_only=False)
        reach, found = self.mujoco(*rays), {target: cast(*rays) for target, cast in self.others.items()}
        outside = np.any(list(found.values()), axis=0)
        return [(target, (distances - reach)[outside]) for target, distances in found.items()]

    def _at_walls(self, rng, floor, origin, level):
        """A map holds only walls, ends with the floor, and is blank in and before a cabin."""
        starts, directions = _rays(rng, floor, heights=(0.3, 0.3), tilt=0)
        starts, directions = rays = self._steady(starts + origin, directions, 2 * CELL_M, walls_only=True)
        reach = self.mujoco(*rays, walls_only=True)
        paths = shapely.linestrings(np.stack([starts, starts + reach[:, None] * directions], axis=1) - origin)
        cabins = shapely.union_all([cabin.shape for cabin in level.elevators])
        on_map = shapely.covers(floor, paths) & ~shapely.dwithin(cabins, paths, DOORWAY_DEPTH_M + 2 * CELL_M)
        walls = shapely.multilinestrings([wall.ends for wall in level.wall_segments])
        on_map &= ~shapely.dwithin(walls, shapely.points(starts - origin), 2 * CELL_M)
        in_map = casting.map_distances(self.folder / f"map/{level.id}.yaml", starts - origin, directions)
        in_others = [(target, cast(*rays, walls_only=True) - reach) for target, cast in self.others.items()]
        return [*in_others, ("map", (in_map - reach)[on_map])]

    def _steady(self, starts, directions, margin, walls_only):
        """Those that pass no edge within `margin`, and hit fairly squarely."""
        side = np.cross(directions, (0, 0, 1))
        side /= np.linalg.norm(side, axis=1, keepdims=True)
        shifts = [side * share for share in (-1, -0.5, 0.5, 1)] + [
            np.cross(directions, side) * s for s in (-1, 1)
        ]
        reach = self.mujoco(starts, directions, walls_only)
        beside = np.array([self.mujoco(starts + margin * shift, directions, walls_only) for shift in shifts])
        clearance = np.minimum(reach, self.mujoco(starts, -directions, walls_only))
        is_steady = (np.abs(beside - reach) <= margin * SLANT).all(axis=0) & (clearance > margin)
        return starts[is_steady], directions[is_steady]


def _rays(rng, floor, heights, tilt):
    points = rng.uniform(floor.bounds[:2], floor.bounds[2:], (10 * RAYS, 2))
    points = points[shapely.contains_xy(floor, *points.T)][:RAYS]
    yaw, pitch = rng.uniform(0, 2 * np.pi, len(points)), rng.uniform(-tilt, tilt, len(points))
    directions = np.column_stack([np.cos(yaw) * np.cos(pitch), np.sin(yaw) * np.cos(pitch), np.sin(pitch)])
    return np.column_stack([points, rng.uniform(*heights, len(points))]), directions


def disagreements(exports):
    errors = exports.errors()
    assert min(map(len, errors.values())) > RAYS / 4
    return {target: max(errors[target]) for target, most in TOLERANCE_M.items() if max(errors[target]) > most}


def two_levels(wall_x=2.0):
    """With slanted walls, every kind of door, a cabin, a person, and objects that are stretched or tilted."""
    kinds = ("hinged", "sliding", "sliding_top", "teleport")
    lower = two_rooms(
        doors=[door(kind, (4, n + 0.1), (4, n + 0.9), kind=kind) for n, kind in enumerate(kinds)],
        walls=[{"path": [[wall_x, 0.5], [wall_x, 3.5]]}],
        humans=[{"name": "h", "model": "worker", "pose": [6, 2, 1]}],
        elevators=[{"name": "down", "position": [9, 2], "destinations": ["up"]}],
    )["levels"][0]
    upper = {
        "zones": [room("c", -3, -2, 4, 5) | {"polygon": [[-3, -2], [4, -1], [3, 4], [-2, 3]]}],
        "elevators": [{"name": "up", "position": [9, 2], "destinations": ["down"]}],
        "objects": [
            {"name": "oval", "model": "round_table", "pose": [0, 0, 0.7], "scale": [1.8, 0.8, 1.5]},
            {"name": "fridge", "model": "fridge", "pose": [2, 2, 2]},
            {"name": "tilted", "model": "bookshelf", "pose": {"x": -1, "y": 2, "roll": 0.3, "pitch": 0.5}},
        ],
    }
    return world(lower, upper)


def test_a_generated_world_has_one_geometry(tmp_path):
    worldgraph.generate("A small office with a kitchen", seed=3).save(tmp_path / "w")
    assert disagreements(Exports(tmp_path / "w", tmp_path)) == {}


def test_a_world_of_two_levels_has_one_geometry(tmp_path):
    assert disagreements(Exports(write_world(tmp_path / "w", two_levels()), tmp_path)) == {}


def test_a_level_whose_depth_is_no_whole_number_of_cells_has_one_geometry(tmp_path):
    layout = world({"zones": [room("a", 0, 0, 4, 2.002), room("b", 0, 2.002, 4, 1.999)]})
    assert disagreements(Exports(write_world(tmp_path / "w", layout), tmp_path)) == {}


def test_a_real_world_has_one_geometry(corpus, tmp_path):
    assert disagreements(Exports(corpus / "arena/three_storied_residential", tmp_path)) == {}


@pytest.mark.parametrize(
    ("target", "noticed"),
    [("sdf", {"sdf"}), ("usd", {"usd"}), ("map", {"map"}), ("mjcf", {"sdf", "usd", "map"})],
)
def test_one_wall_that_is_off_by_two_cells_in_one_export_is_noticed(tmp_path, target, noticed):
    source = write_world(tmp_path / "w", world(two_levels()["levels"][0] | {"elevators": []}))
    moved = write_world(tmp_path / "m", world(two_levels(2 + 2 * CELL_M)["levels"][0] | {"elevators": []}))
    assert disagreements(Exports(source, tmp_path, **{target: moved})).keys() == noticed
