"""A planar lidar among solids. Gazebo's own needs a renderer, and sweeps only while time passes."""

from collections.abc import Hashable, Sequence
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from geometry.pose import Pose
from runtime_bridge.robots.base import Robot, lidar_angles, lidar_height
from runtime_bridge.scene.elements import Solid

Floats = NDArray[np.float64]
Key = TypeVar("Key", bound=Hashable)

RAYS_AT_ONCE = 256
_ROUND_AXES = {"box": (0.0, 0.0, 0.0), "cylinder": (1.0, 1.0, 0.0), "sphere": (1.0, 1.0, 1.0)}


class _Shapes(NamedTuple):
    """A row for each solid."""

    centre: Floats
    axes: Floats
    """The columns are its half sides, in the scene's frame."""
    round: Floats


class Lidar(Generic[Key]):
    """It is told where Gazebo has each body, and works out their shapes only when it is asked to scan."""

    def __init__(self) -> None:
        self._shapes: dict[Key, _Shapes] = {}
        self._moved: dict[Key, tuple[Sequence[Solid], Pose]] = {}

    def see(self, body: Key, solids: Sequence[Solid], pose: Pose | None) -> None:
        self._shapes.pop(body, None)
        self._moved.pop(body, None)
        if pose and solids:
            self._moved[body] = (solids, pose)

    def scan(self, robot: Robot, own: Key, pose: Pose) -> Floats:
        """The rays stay level when the body rocks, so that none ends on the floor."""
        self._shapes |= {body: _shapes(*where) for body, where in self._moved.items()}
        self._moved.clear()
        angles, reach = lidar_angles(robot) + pose.yaw, robot.lidar_range
        others = [shapes for body, shapes in self._shapes.items() if body != own]
        if not others:
            return np.full(len(angles), reach)
        centre, axes, round_ = map(np.concatenate, zip(*others, strict=True))
        offset = np.array([pose.x, pose.y, lidar_height(robot)]) - centre
        near = (np.abs(offset) <= np.abs(axes).sum(axis=2) + np.array([reach, reach, 0.0])).all(axis=1)
        to_unit = np.linalg.inv(axes[near])
        eye = np.einsum("sij,sj->si", to_unit, offset[near])
        rays = np.column_stack([np.cos(angles), np.sin(angles), np.zeros_like(angles)])
        hits = (
            _entries(eye, np.einsum("sij,rj->rsi", to_unit, some), round_[near]).min(axis=1, initial=reach)
            for some in np.array_split(rays, 1 + len(rays) // RAYS_AT_ONCE)
        )
        return np.concatenate(list(hits))


def _shapes(solids: Sequence[Solid], pose: Pose) -> _Shapes:
    poses = [pose.compose(solid.pose) for solid in solids]
    turns = Rotation.from_quat([one.quaternion for one in poses], scalar_first=True).as_matrix()
    halves = np.maximum([solid.size for solid in solids], 1e-6) / 2
    round_ = np.array([_ROUND_AXES[solid.shape] for solid in solids])
    return _Shapes(np.array([one.position for one in poses]), turns * halves[:, None, :], round_)


def _entries(eye: Floats, rays: Floats, round_: Floats) -> Floats:
    """How far each ray goes until it is in each unit cube, and within 1 of the centre on the round axes."""
    rays = np.where(np.abs(rays) < 1e-12, 1e-12, rays)
    faces = np.stack([(-1 - eye) / rays, (1 - eye) / rays])
    square = np.maximum((round_ * rays * rays).sum(axis=2), 1e-24)
    linear, constant = (round_ * rays * eye).sum(axis=2), (round_ * eye * eye).sum(axis=1) - 1
    discriminant = linear**2 - square * constant
    root = np.sqrt(np.maximum(discriminant, 0.0))
    enters = np.maximum(faces.min(axis=0).max(axis=2), (-linear - root) / square).clip(min=0.0)
    leaves = np.minimum(faces.max(axis=0).min(axis=2), (-linear + root) / square)
    return np.where((discriminant >= 0) & (enters <= leaves), enters, np.inf)
