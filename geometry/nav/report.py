"""NAV@r of a world. With no option given, it follows Arena's `nav_at_r` exactly."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

import numpy as np

from geometry.assets.asset import Asset
from geometry.bodies import Assets, is_place
from geometry.layout.level import Layout
from geometry.layout.scalars import LARGEST_NUMBER
from geometry.nav.building import building_nav
from geometry.nav.causes import Detours
from geometry.nav.floor import DOMINANT, Floor
from geometry.nav.obstacles import door_obstacles, has_stated_box, object_obstacles
from geometry.nav.picture import nav_png
from geometry.nav.results import Blockage, BuildingNav, LevelNav, ZoneNav
from geometry.pose import XY
from geometry.radii import ROBOT_RADIUS_M
from ontology.errors import WorldgraphError
from ontology.spelling import spelling_or_choices


@dataclass(frozen=True)
class NavReport:
    world: str
    radius: float
    walls_only: bool
    levels: tuple[LevelNav, ...]
    building: BuildingNav | None
    locked: tuple[str, ...]
    """The doors that were taken to be shut."""
    unmatched: tuple[str, ...]
    """If sizes were to be estimated, the models for which that failed."""
    _floors: Sequence[Floor] = field(repr=False, compare=False)

    def to_json(self) -> dict[str, object]:
        """Arena's keys, and ours only where they have something to say."""
        ours = {
            "building": self.building and self.building.to_json(),
            "locked": list(self.locked),
            "unmatched": list(self.unmatched),
        }
        return {
            "world": self.world,
            "radius": self.radius,
            "walls_only": self.walls_only,
            "levels": [level.to_json() for level in self.levels],
            **{key: value for key, value in ours.items() if value},
        }

    def to_png(self) -> bytes:
        """The map, with the dominant component in green and the stranded ones in other colours."""
        return nav_png(self._floors)

    _repr_png_ = to_png


def nav_report(
    layout: Layout,
    assets: Assets,
    *,
    radius: float = ROBOT_RADIUS_M,
    walls_only: bool = False,
    start: XY | None = None,
    estimate_sizes: bool = False,
    use_scale: bool = False,
    locked: Collection[str] | bool = (),
    building: bool = False,
    world: str = "",
) -> NavReport:
    """`locked` names the doors to shut; True shuts those that start locked. `world` is only a title."""
    if not 0 < radius < math.inf:
        raise WorldgraphError(f"The radius must be a number of metres above 0, not {radius:g}.")
    if start is not None and (len(start) != 2 or not all(abs(value) <= LARGEST_NUMBER for value in start)):
        raise WorldgraphError(f"The start must be a finite x and y in metres, not {start}.")
    shut = _shut_doors(layout, locked)
    floors, levels = [], []
    unmatched: set[str] = set()
    for level in layout.levels:
        obstacles = door_obstacles(level, shut)
        models = [] if walls_only else [own.model for own in level.objects if not is_place(own, assets)]
        if not walls_only:
            obstacles += object_obstacles(level, assets, estimate_sizes=estimate_sizes, use_scale=use_scale)
        unknown = [model for model in models if not _is_sized(assets.get(model), estimate_sizes)]
        unmatched.update(map(str, unknown) if estimate_sizes else ())
        floors.append(Floor(level, obstacles, radius))
        levels.append(_level_nav(floors[-1], start, walls_only, len(models), len(unknown)))
    whole = building_nav(floors) if building else None
    return NavReport(world, radius, walls_only, tuple(levels), whole, shut, tuple(sorted(unmatched)), floors)


def doors_that_start_locked(layout: Layout) -> list[str]:
    return [door.name for door in layout.doors if door.starts_locked]


def _is_sized(asset: Asset | None, estimate_sizes: bool) -> bool:
    return asset is not None if estimate_sizes else has_stated_box(asset)


def _shut_doors(layout: Layout, locked: Collection[str] | bool) -> tuple[str, ...]:
    if isinstance(locked, bool):
        locked = doors_that_start_locked(layout) if locked else ()
    names = dict.fromkeys([locked] if isinstance(locked, str) else locked)
    doors = [door.name for door in layout.doors]
    for name in names:
        if name not in doors:
            raise WorldgraphError(f"There is no door '{name}' to lock.{spelling_or_choices(name, doors)}")
    return tuple(names)


def _level_nav(floor: Floor, start: XY | None, walls_only: bool, entities: int, unresolved: int) -> LevelNav:
    cells, spawns = int(floor.sizes.sum()), int(floor.spawns.sum())
    masses, spawn_shares = floor.sizes / (cells or 1), floor.spawns / (spawns or 1)
    label, snap = _snapped(floor, start) if start is not None and cells else (0, None)
    return LevelNav(
        level=floor.level.id,
        value=float(masses @ spawn_shares) if spawns else None,
        radius=floor.radius,
        spawn_clearance=floor.spawn_clearance,
        walls_only=walls_only,
        traversable_area=floor.area(cells),
        masses=tuple(masses.tolist()),
        spawn_shares=tuple(spawn_shares.tolist()),
        zones=_zones(floor),
        entities=entities,
        unresolved=unresolved,
        start_share=float(masses[label - 1]) if label else None,
        start_snap=snap,
        estimated=tuple(obstacle.name for obstacle in floor.obstacles if obstacle.kind == "estimate"),
    )


def _zones(floor: Floor) -> tuple[ZoneNav, ...]:
    zones = floor.level.floor_zones
    reached = {zone.name: floor.cells_in(zone.corners).get(DOMINANT, 0) for zone in zones}
    cut_off = [zone for zone in zones if not reached[zone.name] and floor.should_be_reached(zone)]
    causes: dict[str, Blockage] = {}
    if cut_off:
        detours = Detours(floor)
        causes = {zone.name: detours.blockage(zone) for zone in cut_off}
    return tuple(
        ZoneNav(zone.name, zone.shape.area, floor.area(reached[zone.name]), causes.get(zone.name))
        for zone in zones
    )


def _snapped(floor: Floor, start: XY) -> tuple[int, float]:
    """The component of the traversable cell nearest to the start's own, and the distance between them."""
    column, row = floor.grid.pixel(start)
    rows, columns = np.nonzero(floor.labels)
    distances = np.hypot(rows - row, columns - column)
    nearest = distances.argmin()
    label = floor.labels[rows[nearest], columns[nearest]]
    return int(label), float(distances[nearest] * floor.grid.resolution)
