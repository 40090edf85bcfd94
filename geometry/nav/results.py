"""What NAV@r finds. Areas are in square metres, and shares run from 0 to 1."""

from dataclasses import asdict, dataclass


@dataclass(frozen=True, slots=True)
class Blockage:
    """What closes the best way into a zone. If nothing is named, walls leave no way that is wide enough."""

    narrow_doors: tuple[str, ...] = ()
    locked_doors: tuple[str, ...] = ()
    objects: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class ZoneNav:
    name: str
    area: float
    reachable_area: float
    """How much of the dominant component lies in it."""
    cut_off_by: Blockage | None = None

    @property
    def cut_off(self) -> bool:
        return self.cut_off_by is not None

    def to_json(self) -> dict[str, object]:
        data = {"name": self.name, "area": self.area, "reachable_area": self.reachable_area}
        if self.cut_off_by is None:
            return data | {"cut_off": False}
        cause = {key: list(names) for key, names in asdict(self.cut_off_by).items()}
        return data | {"cut_off": True, "cut_off_by": cause}


@dataclass(frozen=True, slots=True)
class LevelNav:
    level: str
    value: float | None
    """NAV@r, or None if no cell admits a spawn."""
    radius: float
    spawn_clearance: float
    walls_only: bool
    traversable_area: float
    masses: tuple[float, ...]
    """Each component's share of the traversable cells, the largest first."""
    spawn_shares: tuple[float, ...]
    zones: tuple[ZoneNav, ...]
    entities: int
    unresolved: int
    """How many of the `entities` were left out for want of a size."""
    start_share: float | None = None
    start_snap: float | None = None
    """How far the start is from the nearest traversable cell, in metres."""
    estimated: tuple[str, ...] = ()
    """The objects that block with an estimated size."""

    @property
    def components(self) -> int:
        return len(self.masses)

    @property
    def largest_share(self) -> float:
        return max(self.masses, default=0.0)

    @property
    def cut_off_zones(self) -> tuple[str, ...]:
        return tuple(zone.name for zone in self.zones if zone.cut_off)

    def to_json(self) -> dict[str, object]:
        return {
            "level": self.level,
            "value": self.value,
            "radius": self.radius,
            "spawn_clearance": self.spawn_clearance,
            "walls_only": self.walls_only,
            "traversable_area": self.traversable_area,
            "masses": list(self.masses),
            "spawn_shares": list(self.spawn_shares),
            "zones": [zone.to_json() for zone in self.zones],
            "entities": self.entities,
            "unresolved": self.unresolved,
            "start_share": self.start_share,
            "start_snap": self.start_snap,
            "components": self.components,
            "largest_share": self.largest_share,
            "cut_off_zones": list(self.cut_off_zones),
            **({"estimated": list(self.estimated)} if self.estimated else {}),
        }


@dataclass(frozen=True, slots=True)
class BuildingNav:
    """All levels as one floor, joined by elevator rides."""

    value: float | None
    components: int
    """The parts within which the robot can get from anywhere to anywhere and back."""
    largest_share: float
    cut_off_zones: tuple[str, ...]
    """The zones that cannot be reached from the largest part."""

    def to_json(self) -> dict[str, object]:
        return asdict(self) | {"cut_off_zones": list(self.cut_off_zones)}
