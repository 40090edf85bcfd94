"""A world with one scenario's objects in it."""

from collections.abc import Mapping, Sequence

from shapely.geometry.base import BaseGeometry

from geometry.bodies import Assets, Body
from geometry.layout.things import Object
from geometry.site import Furniture, Obstacles, Site
from geometry.walkways import Walkways


class Stage:
    def __init__(self, site: Site, objects: Mapping[str, Sequence[Object]], assets: Assets) -> None:
        """`objects` are by level id, in that level's coordinates."""
        self.site = site
        self.props = {level: Furniture(own, assets) for level, own in objects.items()}
        self._walkways: dict[tuple[float, Obstacles], Walkways] = {}

    def obstacles_near(self, level: str, shape: BaseGeometry, distance: float) -> list[Body]:
        sets = [self.site.furniture[level], *([self.props[level]] if level in self.props else [])]
        return [body for furniture in sets for body in furniture.obstacles_near(shape, distance)]

    def walkways(self, radius: float, obstacles: Obstacles) -> Walkways:
        if (radius, obstacles) not in self._walkways:
            added = {level: props.footprints(obstacles) for level, props in self.props.items()}
            self._walkways[radius, obstacles] = self.site.walkways(radius, obstacles).less(added)
        return self._walkways[radius, obstacles]
