"""The path finders and lines of sight of a whole site, each made once."""

from collections.abc import Collection

import shapely

from geometry.free_space import slabs
from geometry.paths.finder import PathFinder
from geometry.paths.sight import Sight
from geometry.segments import Segment
from geometry.site import Site


class SitePaths:
    """`SitePaths(site).finder("0", 0.3).path((1, 1), (7, 2))`. `shut` names doors; all others stand open."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self._finders: dict[tuple[str, float, frozenset[str]], PathFinder] = {}
        self._sights: dict[tuple[str, frozenset[str]], Sight] = {}

    def finder(self, level: str, radius: float, shut: Collection[str] = ()) -> PathFinder:
        """Round the level's walls, cabins and furniture, whether its size is known or estimated."""
        key = (level, radius, frozenset(shut))
        if key not in self._finders:
            if shut:
                self._finders[key] = self.finder(level, radius).less(slabs(self._spans(level, shut)))
            else:
                footprints: list[shapely.Polygon] = self.site.furniture[level].footprints("all")
                self._finders[key] = PathFinder.of(self.site.shells[level], radius).less(footprints)
        return self._finders[key]

    def sight(self, level: str, shut: Collection[str] = ()) -> Sight:
        key = (level, frozenset(shut))
        if key not in self._sights:
            bodies = self.site.furniture[level].obstacles
            self._sights[key] = Sight(self.site.shells[level], bodies, self._spans(level, shut))
        return self._sights[key]

    def _spans(self, level: str, doors: Collection[str]) -> list[Segment]:
        return [door.ends for door in self.site.shells[level].level.doors if door.name in doors]
