"""An object's shape and size, in its own frame: the origin is the object's pose."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from geometry.assets.mesh import Mesh, MeshSource
from geometry.assets.physics import Physics
from geometry.layout.lights import DAYLIGHT_K, LocalFixture
from geometry.pose import Pose
from ontology.errors import WorldgraphError
from ontology.spelling import spelling_or_choices

Vector = tuple[float, float, float]
Face = Literal["+x", "-x", "+y", "-y"]
Collision = Literal["box", "shape"]

BACKGROUND = "background"
"""The tag of a fixed asset that is a whole setting. Its parts are obstacles and supports; its box is not."""
OCCUPIED = "occupied"
"""The tag of a thing that a map had as occupied cells. Maps draw it as they draw walls."""
NAMED_PLACE = "named_place"
"""The category of a mark on the floor that only gives a spot its name."""
FACE_YAW: dict[Face, float] = {"+x": 0.0, "+y": math.pi / 2, "-x": math.pi, "-y": -math.pi / 2}


@dataclass(frozen=True, slots=True)
class Box:
    """An axis-aligned box."""

    low: Vector
    high: Vector

    @staticmethod
    def around(boxes: Iterable["Box"]) -> "Box":
        xs, ys, zs = zip(*(corner for box in boxes for corner in (box.low, box.high)), strict=True)
        return Box((min(xs), min(ys), min(zs)), (max(xs), max(ys), max(zs)))

    @property
    def size(self) -> Vector:
        return (self.high[0] - self.low[0], self.high[1] - self.low[1], self.high[2] - self.low[2])

    @property
    def centre(self) -> Vector:
        x, y, z = ((low + high) / 2 for low, high in zip(self.low, self.high, strict=True))
        return (x, y, z)


@dataclass(frozen=True, slots=True)
class Surface(Box):
    """The free space above a table top or a shelf. Things stand on its bottom."""

    name: str = "top"


def named_surfaces(boxes: Sequence[Box], bounds: Box) -> tuple[Surface, ...]:
    """The highest is `top` if it is alone or open above. The others are `shelf_1` and so on, from below."""
    rising = sorted(range(len(boxes)), key=lambda index: boxes[index].low[2])
    names = {index: f"shelf_{number}" for number, index in enumerate(rising, 1)}
    if len(boxes) == 1 or (boxes and boxes[rising[-1]].high[2] > bounds.high[2]):
        names[rising[-1]] = "top"
    return tuple(Surface(box.low, box.high, names[index]) for index, box in enumerate(boxes))


@dataclass(frozen=True, slots=True)
class Part:
    """One coloured primitive that fills `box`. A cylinder stands upright."""

    shape: Literal["box", "cylinder", "sphere"]
    box: Box
    colour: Vector
    """Red, green and blue, from 0 to 1."""
    joint: str = ""
    """The name of the joint that moves it, if any does."""


@dataclass(frozen=True, slots=True)
class Joint:
    """How a door or a drawer moves: along `axis`, or about the line through `anchor`. It is shut at 0."""

    name: str
    type: Literal["slide", "hinge"]
    axis: Vector
    travel: float
    """In metres or radians."""
    anchor: Vector = (0.0, 0.0, 0.0)


@dataclass(frozen=True, slots=True)
class Lamp:
    """A light that a model carries. It shines along the -z axis of its pose."""

    name: str = "light"
    fixture: LocalFixture = "bulb"
    pose: Pose = Pose()  # noqa: RUF009
    lumens: float | None = None
    cct_K: float = DAYLIGHT_K  # noqa: N815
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
    surfaces: tuple[Surface, ...] = ()
    """Where things can stand."""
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
    collision: Collision | None = None
    """Whether placing keeps clear of its box or of its true shape. None leaves that to the solver."""
    physics: Physics = Physics()  # noqa: RUF009
    joints: tuple[Joint, ...] = ()
    """They move only if its type is `articulated`."""
    foreign_look: bool = field(default=False, compare=False, repr=False)
    """Its folder holds meshes or textures, so `parts` are not all there is to it."""
    mesh_source: MeshSource | None = field(default=None, compare=False, repr=False)
    folder: Path | None = field(default=None, compare=False, repr=False)
    """Where its files are, if it was registered from a folder."""

    @property
    def is_background(self) -> bool:
        return BACKGROUND in self.tags

    @property
    def is_place(self) -> bool:
        return self.category == NAMED_PLACE

    @property
    def mesh(self) -> Mesh | None:
        """Its true shape, if its files hold one that is more than `parts`. They are read on first use."""
        return self.mesh_source.mesh if self.mesh_source else None

    @property
    def true_parts(self) -> tuple[Part, ...]:
        """What it really takes up: boxes that follow its mesh, if it has one that can be read."""
        blocks = self.mesh_source.blocks if self.mesh_source else ()
        return tuple(Part("box", Box(*corners), (0.0, 0.0, 0.0)) for corners in blocks) or self.parts

    def surface(self, name: str) -> Surface:
        """One of `surfaces`, such as `top` or `shelf_2`."""
        named = {surface.name: surface for surface in self.surfaces}
        if name not in named:
            hint = spelling_or_choices(name, named) if named else " Nothing can stand on it."
            raise WorldgraphError(f"The {self.category or 'asset'} has no surface '{name}'.{hint}")
        return named[name]
