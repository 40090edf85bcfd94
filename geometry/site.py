"""A layout indexed for measuring. Other furniture can be put in it without redoing the work on its walls."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Literal

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.bodies import Assets, Body, bodies
from geometry.layout.level import Layout
from geometry.layout.things import Object
from geometry.segments import as_shapes
from geometry.shell import Shell
from geometry.topology import Topology
from geometry.walkways import Walkways

Obstacles = Literal["walls", "known", "all"]
"""What is in the way: only walls, also the objects whose size is known, or also the estimated ones."""


class Furniture:
    """The objects of one level."""

    def __init__(self, objects: Sequence[Object], assets: Assets) -> None:
        self.objects = objects
        self.bodies = {body.name: body for body in bodies(objects, assets)}
        self.unsized = [thing for thing in objects if thing.model not in assets]

    def __add__(self, other: "Furniture") -> "Furniture":
        """It shares their bodies, which have been measured already."""
        both = Furniture((), {})
        both.objects = [*self.objects, *other.objects]
        both.bodies = self.bodies | other.bodies
        both.unsized = self.unsized + other.unsized
        return both

    @cached_property
    def obstacles(self) -> list[Body]:
        return [body for body in self.bodies.values() if body.is_obstacle]

    def obstacles_near(self, shape: BaseGeometry, distance: float) -> list[Body]:
        return [self.obstacles[index] for index in sorted(self._tree.query(shape, "dwithin", distance))]

    def footprints(self, obstacles: Obstacles) -> list[shapely.Polygon]:
        if obstacles == "walls":
            return []
        return [body.footprint for body in self.obstacles if obstacles == "all" or not body.asset.estimated]

    @cached_property
    def _tree(self) -> shapely.STRtree:
        return shapely.STRtree(as_shapes(body.footprint for body in self.obstacles))


class Site:
    """`shells` and `furniture` are by level id. Objects are read from `furniture`, never from `layout`."""

    def __init__(
        self, layout: Layout, shells: Mapping[str, Shell], furniture: Mapping[str, Furniture]
    ) -> None:
        self.layout = layout
        self.shells = shells
        self.furniture = furniture
        self._walkways: dict[tuple[float, Obstacles], Walkways] = {}

    @classmethod
    def of(cls, layout: Layout, assets: Assets, topology: Mapping[str, Topology]) -> "Site":
        shells = {level.id: Shell(topology[level.id]) for level in layout.levels}
        return cls(layout, shells, {level.id: Furniture(level.objects, assets) for level in layout.levels})

    def refurnished(self, level: str, objects: Sequence[Object], assets: Assets) -> "Site":
        """The same building, with these objects in place of those on one level."""
        return Site(self.layout, self.shells, {**self.furniture, level: Furniture(objects, assets)})

    def with_more(self, furniture: Mapping[str, Furniture]) -> "Site":
        """The same building, with these objects too, by level id."""
        added = {level: self.furniture[level] + more for level, more in furniture.items()}
        return Site(self.layout, self.shells, {**self.furniture, **added})

    @cached_property
    def objects(self) -> Mapping[str, tuple[str, Object]]:
        """Each object by its name, with the id of its level."""
        return {thing.name: (level, thing) for level, own in self.furniture.items() for thing in own.objects}

    def walkways(self, radius: float, obstacles: Obstacles = "all") -> Walkways:
        if (radius, obstacles) not in self._walkways:
            spaces = {
                level: shell.free_space(radius).less(self.furniture[level].footprints(obstacles))
                for level, shell in self.shells.items()
            }
            self._walkways[radius, obstacles] = Walkways(self.shells, spaces)
        return self._walkways[radius, obstacles]
