"""The lists of numbers in a layout: poses that may hold ranges, walls, pits and the rest."""

from typing import Annotated, NamedTuple

from pydantic import AfterValidator, BeforeValidator, PlainValidator

from geometry.intervals import Interval
from geometry.layout.scalars import Bare, Number, Positive, as_number, describe
from geometry.pose import Pose


class Spot(NamedTuple):
    """A pose that may be left to chance. A plain number is a range without width."""

    x: Interval
    y: Interval
    yaw: Interval
    is_ranged: bool = False

    @classmethod
    def at(cls, x: float, y: float, yaw: float) -> "Spot":
        return cls((x, x), (y, y), (yaw, yaw))

    @property
    def pose(self) -> Pose:
        """Of one that is not ranged, or no longer."""
        return Pose(self.x[0], self.y[0], yaw=self.yaw[0])


def _as_range(raw: object) -> Interval:
    if not isinstance(raw, list) or len(raw) != 2:
        raise ValueError(f"A range is [low, high]; found {describe(raw)}.")
    low, high = map(as_number, raw)
    if low > high:
        raise ValueError(f"The range [{low:g}, {high:g}] runs backwards.")
    return (low, high)


def _as_spot(raw: object) -> Spot:
    if not isinstance(raw, list) or len(raw) != 3:
        raise ValueError(f"A pose is [x, y, yaw]; found {describe(raw)}.")
    x, y, yaw = (_as_range(entry if isinstance(entry, list) else [entry, entry]) for entry in raw)
    return Spot(x, y, yaw, any(isinstance(entry, list) for entry in raw))


def _as_fixed_pose(raw: object) -> Pose:
    if (spot := _as_spot(raw)).is_ranged:
        raise ValueError("The pose of a door or an elevator takes no ranges.")
    return spot.pose


def _as_seed(raw: object) -> int:
    """Seeds go beyond the limit on other numbers."""
    value = raw.value if isinstance(raw, Bare) else raw
    if isinstance(value, str) and value.isdecimal():
        return int(value)
    if isinstance(value, bool) or not isinstance(value, int):
        raise ValueError(f"Expected a whole number, found {describe(raw)}.")
    return value


def _with_length(wall: tuple[float, ...]) -> tuple[float, ...]:
    if wall[:2] == wall[2:]:
        raise ValueError("The two ends of the wall are the same point.")
    return wall


def written_as(*names: str) -> BeforeValidator:
    """Refuses a list of another length, and says what belongs in it."""

    def check(raw: object) -> object:
        if not isinstance(raw, list) or len(raw) != len(names):
            raise ValueError(f"Expected [{', '.join(names)}]; found {describe(raw)}.")
        return raw

    return BeforeValidator(check)


Range = Annotated[Interval, PlainValidator(_as_range)]
RangedPose = Annotated[Spot, PlainValidator(_as_spot)]
FixedPose = Annotated[Pose, PlainValidator(_as_fixed_pose)]
Seed = Annotated[int, PlainValidator(_as_seed)]
Waypoint = Annotated[tuple[Number, Number], written_as("x", "y")]
WallEnds = Annotated[
    tuple[Number, Number, Number, Number], written_as("x0", "y0", "x1", "y1"), AfterValidator(_with_length)
]
Drop = Annotated[tuple[Number, Number, Positive, Positive], written_as("x", "y", "size x", "size y")]
