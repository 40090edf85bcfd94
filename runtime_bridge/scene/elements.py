"""What a scene holds. Units are metres, radians and seconds, and z is up."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

import shapely

from geometry.assets.asset import Vector
from geometry.layout.asset_names import AssetName
from geometry.lighting import Fixture
from geometry.pose import XY, Pose
from kg_core.ids import Id

Bounds = tuple[float, float, float, float]
"""The least x and y, then the greatest."""
APRON_M = 3.0
"""How far the ground is seen around all else."""


@dataclass(frozen=True, slots=True)
class Solid:
    """A primitive that fills a box of `size` about `pose`. A cylinder stands along z.

    Cylinders and spheres are stretched if the sides of the box differ.
    """

    shape: Literal["box", "cylinder", "sphere"]
    pose: Pose
    size: Vector
    colour: Vector
    collides: bool = True
    mass: float | None = None
    """In kilograms, if it moves freely or on an object's joint."""


def mass_of(solids: Iterable[Solid]) -> float:
    return sum(solid.mass or 0.0 for solid in solids)


@dataclass(frozen=True, slots=True)
class Floor:
    """A covering on the ground, which is at z = 0 everywhere. No two overlap."""

    id: Id
    shape: shapely.Polygon | shapely.MultiPolygon
    colour: Vector


@dataclass(frozen=True, slots=True)
class Joint:
    """How a slab or a link opens, in its owner's frame. It is closed at 0 and open at `travel`."""

    type: Literal["slide", "hinge"]
    axis: Vector
    travel: float
    anchor: Vector = (0.0, 0.0, 0.0)


@dataclass(frozen=True, slots=True)
class Door:
    id: Id
    """That of the door, or of the elevator that it closes."""
    pose: Pose
    """At the start of the span, with x along it."""
    slab: Solid
    """Closed, in the door's frame."""
    joint: Joint
    transition_time: float
    lintel: Solid | None
    """In the door's frame."""

    @property
    def slab_id(self) -> Id:
        """A cabin has the id of its elevator, so its door is told from it by the kind."""
        return Id("door", self.id.name)


@dataclass(frozen=True, slots=True)
class Link:
    """A door or a drawer of an articulated object. Nothing drives it."""

    name: str
    joint: Joint
    solids: tuple[Solid, ...]
    """Closed, in the thing's frame."""


@dataclass(frozen=True, slots=True)
class Thing:
    """A cabin, an object or a person. An object of unknown size has no solids."""

    id: Id
    pose: Pose
    solids: tuple[Solid, ...]
    """In the thing's frame."""
    estimated: bool = False
    is_free: bool = False
    """It falls, and can be pushed."""
    links: tuple[Link, ...] = ()
    """What moves on joints. Their solids are not among `solids`."""
    friction: float | None = None
    """It holds against whatever states none. None leaves it to the simulator."""
    category: str | None = None
    """An object's kind in the catalogue."""
    model: AssetName | None = None
    scale: Vector = (1.0, 1.0, 1.0)
    """By which an object stretches its model. The solids are already stretched."""


@dataclass(frozen=True, slots=True)
class Light:
    """The fixtures that are switched together."""

    id: Id
    """That of the light, or of the room or object that holds it."""
    name: str
    colour: Vector
    fixtures: tuple[Fixture, ...]

    @property
    def kind(self) -> str:
        return self.fixtures[0].kind

    @property
    def rides_a_robot(self) -> bool:
        """Its poses are then in a frame that the scene does not have."""
        return self.fixtures[0].frame is not None


@dataclass(frozen=True, slots=True)
class Storey:
    """One level. All that it holds is in the coordinates of `world.yaml`; add `origin` for the scene's."""

    id: Id
    origin: XY
    bounds: Bounds
    floors: tuple[Floor, ...]
    walls: tuple[Solid, ...]
    doors: tuple[Door, ...]
    cabins: tuple[Thing, ...]
    objects: tuple[Thing, ...]
    humans: tuple[Thing, ...]
    lights: tuple[Light, ...]

    @property
    def lintels(self) -> tuple[Solid, ...]:
        return tuple(replace(d.lintel, pose=d.pose.compose(d.lintel.pose)) for d in self.doors if d.lintel)

    def in_scene(self, pose: Pose) -> Pose:
        return pose._replace(x=pose.x + self.origin[0], y=pose.y + self.origin[1])


@dataclass(frozen=True, slots=True)
class Scene:
    name: str
    iri: str
    """The world's. With an id, it gives the IRI of an entity."""
    storeys: tuple[Storey, ...]
    default_lighting: bool
    """The world declares no light, so the simulator should bring its own."""

    @property
    def bounds(self) -> Bounds:
        xs = [storey.origin[0] + x for storey in self.storeys for x in storey.bounds[0::2]] or [0.0]
        ys = [storey.origin[1] + y for storey in self.storeys for y in storey.bounds[1::2]] or [0.0]
        return (min(xs), min(ys), max(xs), max(ys))

    @property
    def centre(self) -> XY:
        west, south, east, north = self.bounds
        return ((west + east) / 2, (south + north) / 2)

    @property
    def ground_size(self) -> XY:
        """Of what is seen of the ground, about `centre`."""
        west, south, east, north = self.bounds
        return (east - west + 2 * APRON_M, north - south + 2 * APRON_M)
