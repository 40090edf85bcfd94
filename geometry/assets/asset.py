"""An object's shape and size, in its own frame: the origin is the object's pose."""

import math
from dataclasses import dataclass
from typing import Literal

from geometry.layout.lights import LocalFixture
from geometry.pose import Pose

Vector = tuple[float, float, float]
Face = Literal["+x", "-x", "+y", "-y"]

FACE_YAW: dict[Face, float] = {"+x": 0.0, "+y": math.pi / 2, "-x": math.pi, "-y": -math.pi / 2}


@dataclass(frozen=True, slots=True)
class Box:
    """An axis-aligned box."""

    low: Vector
    high: Vector

    @property
    def size(self) -> Vector:
        return (self.high[0] - self.low[0], self.high[1] - self.low[1], self.high[2] - self.low[2])

    @property
    def centre(self) -> Vector:
        x, y, z = ((low + high) / 2 for low, high in zip(self.low, self.high, strict=True))
        return (x, y, z)


@dataclass(frozen=True, slots=True)
class Part:
    """One coloured primitive that fills `box`. A cylinder stands upright."""

    shape: Literal["box", "cylinder", "sphere"]
    box: Box
    colour: Vector
    """Red, green and blue, from 0 to 1."""


@dataclass(frozen=True, slots=True)
class Lamp:
    """A light that a model carries. It shines along the -z axis of its pose."""

    name: str = "light"
    fixture: LocalFixture = "bulb"
    pose: Pose = Pose()  # noqa: RUF009
    lumens: float | None = None
    cct_K: float = 6500.0  # noqa: N815
    cone_deg: float | None = None
    glow: str = ""
    """The material that glows with it, such as a shade's."""


@dataclass(frozen=True, slots=True)
class Seat:
    """Where a person can sit, and which way they then look."""

    box: Box
    yaw: float = 0.0


@dataclass(frozen=True, slots=True)
class Asset:
    """All that is known of an object model."""

    bounds: Box
    parts: tuple[Part, ...]
    face: Face = "+x"
    category: str | None = None
    """Its kind in the catalogue, such as `hospital_bed`."""
    estimated: bool = False
    """The size was guessed from the model's name, because its files are not at hand."""
    surfaces: tuple[Box, ...] = ()
    """Where things can stand: each box is the free space above a table top or a shelf."""
    use_space: tuple[Box, ...] = ()
    """Floor that a person needs in order to use it, such as the space before a wardrobe."""
    tags: tuple[str, ...] = ()
    description: str = ""
    synonyms: tuple[str, ...] = ()
    """Other names for its kind, in lower-case words."""
    elevation: float = 0.0
    """How far above the floor a `wall_mounted` or `overhead` thing usually has its bottom, in metres."""
    annotated: bool = True
    """False if the bounds were measured on its SDF file, where Arena does not look for them."""
    lamps: tuple[Lamp, ...] = ()
    seats: tuple[Seat, ...] = ()
    collider: str | None = None
    """The mesh in its folder that simulators collide with, in place of the visual ones."""
