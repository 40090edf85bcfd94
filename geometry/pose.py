"""Points and poses. Angles are fixed-axis roll, pitch and yaw, in that order."""

import math
from typing import NamedTuple

POSITION_DECIMALS = 4
ANGLE_DECIMALS = 6

XY = tuple[float, float]
Quaternion = tuple[float, float, float, float]
"""w, x, y, z."""


def rounded(value: float, decimals: int) -> float:
    """Never -0.0, which would make the same place read differently in a file."""
    return round(float(value), decimals) + 0.0


class Point(NamedTuple):
    x: float
    y: float
    z: float = 0.0

    @property
    def xy(self) -> XY:
        return (self.x, self.y)

    def written(self) -> list[float]:
        x, y, z = (rounded(value, POSITION_DECIMALS) for value in self)
        return [x, y, z] if z else [x, y]


class Pose(NamedTuple):
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    roll: float = 0.0
    pitch: float = 0.0
    yaw: float = 0.0
    place: str | None = None
    """The zone, door or elevator that was named instead of coordinates. Loading picks a point in it."""

    @classmethod
    def from_quaternion(cls, position: Point, quaternion: Quaternion) -> "Pose":
        norm = math.hypot(*quaternion)
        if norm == 0:
            raise ValueError("A quaternion cannot be all zeros.")
        w, x, y, z = (component / norm for component in quaternion)
        sin_pitch = 2 * (w * y - z * x)
        if abs(sin_pitch) > 1 - 1e-12:
            # Straight up or down, roll and yaw turn about one axis: give all of the turn to yaw.
            yaw = math.remainder(2 * math.atan2(z, w), math.tau)
            return cls(*position, 0.0, math.copysign(math.pi / 2, sin_pitch), yaw)
        roll = math.atan2(2 * (w * x + y * z), 1 - 2 * (x * x + y * y))
        yaw = math.atan2(2 * (w * z + x * y), 1 - 2 * (y * y + z * z))
        return cls(*position, roll, math.asin(sin_pitch), yaw)

    @property
    def xy(self) -> XY:
        return (self.x, self.y)

    @property
    def position(self) -> Point:
        return Point(self.x, self.y, self.z)

    @property
    def is_turned(self) -> bool:
        return bool(self.roll or self.pitch or self.yaw)

    @property
    def quaternion(self) -> Quaternion:
        cr, cp, cy = (math.cos(angle / 2) for angle in (self.roll, self.pitch, self.yaw))
        sr, sp, sy = (math.sin(angle / 2) for angle in (self.roll, self.pitch, self.yaw))
        return (
            cr * cp * cy + sr * sp * sy,
            sr * cp * cy - cr * sp * sy,
            cr * sp * cy + sr * cp * sy,
            cr * cp * sy - sr * sp * cy,
        )

    def apply(self, local: tuple[float, float, float]) -> Point:
        """A point given in this pose's frame, in the frame that the pose itself is given in."""
        x, y, z = local
        y, z = _turn(y, z, self.roll)
        z, x = _turn(z, x, self.pitch)
        x, y = _turn(x, y, self.yaw)
        return Point(self.x + x, self.y + y, self.z + z)

    def compose(self, local: "Pose") -> "Pose":
        """Like `apply`, for a whole pose."""
        (a, b, c, d), (w, x, y, z) = self.quaternion, local.quaternion
        product = (
            a * w - b * x - c * y - d * z,
            a * x + b * w + c * z - d * y,
            a * y - b * z + c * w + d * x,
            a * z + b * y - c * x + d * w,
        )
        return Pose.from_quaternion(self.apply(local.position), product)

    def inverse(self) -> "Pose":
        """The pose of the outer frame, in this one."""
        w, x, y, z = self.quaternion
        back = Pose.from_quaternion(Point(0.0, 0.0), (w, -x, -y, -z))
        return back.compose(Pose(-self.x, -self.y, -self.z))

    def rounded(self) -> "Pose":
        """As a file will hold it."""
        x, y, z = (rounded(value, POSITION_DECIMALS) for value in self.position)
        roll, pitch, yaw = (rounded(angle, ANGLE_DECIMALS) for angle in (self.roll, self.pitch, self.yaw))
        return Pose(x, y, z, roll, pitch, yaw, self.place)

    def written(self) -> str | list[float] | dict[str, float]:
        if self.place is not None:
            return self.place
        x, y, z, roll, pitch, yaw, _ = self.rounded()
        if not (z or roll or pitch):
            return [x, y, yaw] if yaw else [x, y]
        rest = {"z": z, "roll": roll, "pitch": pitch, "yaw": yaw}
        return {"x": x, "y": y} | {key: value for key, value in rest.items() if value}


def _turn(a: float, b: float, angle: float) -> XY:
    cos, sin = math.cos(angle), math.sin(angle)
    return (a * cos - b * sin, a * sin + b * cos)
