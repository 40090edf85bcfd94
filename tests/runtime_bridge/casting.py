"""Casts rays at what each export wrote. The readers share no code with the exporters."""

from collections.abc import Callable
from typing import NamedTuple
from xml.etree import ElementTree

import mujoco
import numpy as np
import yaml
from PIL import Image
from pxr import Usd, UsdGeom, UsdPhysics
from scipy.spatial import ConvexHull
from scipy.spatial.transform import Rotation

RANGE_M = 15.0
CUBE = np.column_stack([np.vstack([np.eye(3), -np.eye(3)]), -np.ones(6)])
NOTHING = np.zeros((0, 4))


class Collider(NamedTuple):
    """What lies behind all of `planes`, and within 1 of the origin along `round_axes`, in its own frame."""

    is_wall: bool
    matrix: np.ndarray
    planes: np.ndarray
    round_axes: int = 0

    def distances(self, starts, directions):
        """0 from inside."""
        back = np.linalg.inv(self.matrix)
        p, v = starts @ back[:3, :3].T + back[:3, 3], directions @ back[:3, :3].T
        with np.errstate(divide="ignore", invalid="ignore"):
            rates = v @ self.planes[:, :3].T + 0.0
            times = -(p @ self.planes[:, :3].T + self.planes[:, 3]) / rates
            enter = np.where(rates < 0, times, -np.inf).max(axis=1, initial=-np.inf)
            leave = np.where(rates >= 0, times, np.inf).min(axis=1, initial=np.inf)
            if n := self.round_axes:
                a, b, c = (v[:, :n] ** 2).sum(1), (p * v)[:, :n].sum(1), (p[:, :n] ** 2).sum(1) - 1
                root = np.sqrt(b * b - a * c)
                enter, leave = np.maximum(enter, (-b - root) / a), np.minimum(leave, (-b + root) / a)
        return np.where((enter <= leave) & (leave > 0), np.maximum(enter, 0), np.inf)


Caster = Callable[..., np.ndarray]
"""From starts, unit directions and `walls_only` to distances, which are `RANGE_M` at most."""


def caster_of(colliders) -> Caster:
    def cast(starts, directions, walls_only=False):
        chosen = (collider for collider in colliders if collider.is_wall or not walls_only)
        return np.min([np.full(len(starts), RANGE_M), *(c.distances(starts, directions) for c in chosen)], 0)

    return cast


def primitive(shape, is_wall, matrix, half):
    planes, round_axes = {
        "box": (CUBE, 0),
        "cylinder": (CUBE[[2, 5]], 2),
        "sphere": (NOTHING, 3),
        "plane": (np.array([[0.0, 0, 1, 0]]), 0),
    }[shape]
    return Collider(is_wall, matrix @ np.diag([*half, 1]), planes, round_axes)


def mujoco_model(folder):
    model = mujoco.MjModel.from_xml_path(str(folder / "world.xml"))
    data = mujoco.MjData(model)
    mujoco.mj_forward(model, data)
    return model, data


def mujoco_caster(model, data) -> Caster:
    is_wall = np.array(["/wall/" in model.geom(index).name for index in range(model.ngeom)])
    model.geom_group[:] = np.where(model.geom_contype == 0, 2, np.where(is_wall, 0, 1))

    def cast(starts, directions, walls_only=False):
        groups = np.array([1, not walls_only, 0, 0, 0, 0], np.uint8)
        rays = zip(starts, directions, strict=True)
        found = np.array([mujoco.mj_ray(model, data, p, v, groups, 1, -1, None) for p, v in rays])
        return np.where(found < 0, RANGE_M, np.minimum(found, RANGE_M))

    return cast


def sdf_colliders(folder):
    def numbers(element, path):
        return np.array(element.findtext(path, "").split(), float)

    def pose(element):
        assert element.find("pose[@relative_to]") is None
        values, matrix = numbers(element, "pose"), np.eye(4)
        if len(values):
            matrix[:3, 3], matrix[:3, :3] = values[:3], Rotation.from_euler("xyz", values[3:]).as_matrix()
        return matrix

    halves = {
        "box": lambda shape: numbers(shape, "size") / 2,
        "cylinder": lambda shape: [*numbers(shape, "radius").repeat(2), *numbers(shape, "length") / 2],
        "sphere": lambda shape: numbers(shape, "radius").repeat(3),
        "ellipsoid": lambda shape: numbers(shape, "radii"),
        "plane": lambda shape: (1, 1, 1),
    }
    return [
        primitive(
            shape.tag.replace("ellipsoid", "sphere"),
            link.get("name") == "walls",
            pose(model) @ pose(link) @ pose(collision),
            halves[shape.tag](shape),
        )
        for model in ElementTree.parse(folder / "world.sdf").iterfind("world/model")
        for link in model.iterfind("link")
        for collision in link.iterfind("collision")
        for shape in collision.find("geometry")
    ]


def usd_colliders(folder):
    stage, transforms = Usd.Stage.Open(str(folder / "world.usda")), UsdGeom.XformCache()
    return [
        _usd_collider(prim, np.array(transforms.GetLocalToWorldTransform(prim)).T)
        for prim in stage.Traverse()
        if prim.HasAPI(UsdPhysics.CollisionAPI)
    ]


def _usd_collider(prim, matrix):
    def value(name):
        return prim.GetAttribute(name).Get()

    is_wall, kind = prim.GetParent().GetName() == "Walls", prim.GetTypeName()
    if kind == "Mesh":
        return Collider(is_wall, matrix, ConvexHull(np.array(value("points"))).equations)
    assert kind in ("Cube", "Sphere") or value("axis") == "Z"
    shape, half = {
        "Cube": lambda: ("box", [value("size") / 2] * 3),
        "Cylinder": lambda: ("cylinder", [value("radius"), value("radius"), value("height") / 2]),
        "Sphere": lambda: ("sphere", [value("radius")] * 3),
        "Plane": lambda: ("plane", [1, 1, 1]),
    }[kind]()
    return primitive(shape, is_wall, matrix, half)


def map_distances(file, starts, directions):
    """To the first occupied cell, as Nav2 reads a map: the origin is the image's lower left corner."""
    about = yaml.safe_load(file.read_text())
    darkness = 1 - np.asarray(Image.open(file.with_name(about["image"])).convert("L")) / 255
    occupied, cell = darkness[::-1] > about["occupied_thresh"], about["resolution"]
    steps = np.arange(0, RANGE_M, cell / 10)
    points = starts[:, None, :2] + steps[:, None] * directions[:, None, :2] - about["origin"][:2]
    columns, rows = np.clip(points // cell, 0, np.subtract(occupied.shape[::-1], 1)).astype(int).T
    # Nothing slips between two cells that meet at a corner, as those of a slanted wall do.
    pinched = occupied[np.roll(rows, 1, 0), columns] & occupied[rows, np.roll(columns, 1, 0)]
    hits = (occupied[rows, columns] | (pinched & (steps > 0)[:, None])).T
    return np.where(hits.any(axis=1), steps[hits.argmax(axis=1)], RANGE_M)
