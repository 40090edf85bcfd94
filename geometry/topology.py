"""Which zones meet, and where one can pass between them.

Real plans leave gaps between zones and set doors a little off their walls. So nothing here compares
boundaries: it looks a short way to each side of a line and asks which zones lie there.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely

from geometry.intervals import Axis, Interval, length, overlap, subtract, widest_gap
from geometry.layout.level import Level
from geometry.layout.mechanisms import DOOR_MARGIN_M, Door
from geometry.pose import XY
from geometry.segments import Segment, as_lines, edges, nearby

TOLERANCE_M = 0.001
REACH_M = DOOR_MARGIN_M + TOLERANCE_M
"""How far to look to each side. Zones that are further apart than a thick wall do not meet."""
MIN_BOUNDARY_M = 0.1 - TOLERANCE_M
MIN_OPENING_M = 0.6 - TOLERANCE_M
MIN_DOOR_SHARE_M = 0.4 - TOLERANCE_M
"""How much of a door must face a zone. Less is only an overhang."""
JAMB_M = 0.15 + TOLERANCE_M
"""Walls this close to a door's line narrow it."""
MAX_BOUNDARY_SLOPE = 0.25
"""Zones that part faster than this only touch at a corner."""

Stretches = dict[str, list[Interval]]
"""Where along a line each zone lies."""


class Contact(NamedTuple):
    """A stretch of a line with a different zone on each side."""

    left: str
    right: str
    ends: Segment
    width: float


@dataclass(frozen=True, slots=True)
class Doorway:
    door: Door
    holders: tuple[str, ...]
    """The zones whose boundary is near the door's middle, nearest first."""
    sides: tuple[str, ...]
    """The zones that it opens onto."""
    contacts: tuple[Contact, ...]
    clear: Interval
    """The widest stretch of the span that walls leave free."""

    @property
    def clear_width(self) -> float:
        return length(self.clear)


class Topology:
    """The measurements of one level that the graph's rules are derived from."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self._names = [zone.name for zone in level.floor_zones]
        self._shapes = np.array([zone.shape for zone in level.floor_zones], dtype=object)
        self._tree = shapely.STRtree(self._shapes)

    def zones_at(self, points: Sequence[XY]) -> list[list[str]]:
        """For each point, every zone that covers it, the boundary included."""
        found: list[list[str]] = [[] for _ in points]
        if points:
            pairs = self._tree.query(shapely.points(points), "dwithin", TOLERANCE_M)
            for point, zone in sorted(zip(*pairs.tolist(), strict=True)):
                found[point].append(self._names[zone])
        return found

    @cached_property
    def doorways(self) -> tuple[Doorway, ...]:
        doors = self.level.doors
        axes = [Axis.between(*door.ends) for door in doors]
        walls = [wall.ends for wall in self.level.wall_segments]
        near_walls = nearby([door.ends for door in doors], walls, REACH_M)
        sides = zip(self._beside(axes, REACH_M), self._beside(axes, -REACH_M), strict=True)
        doorways = []
        for door, axis, holders, (left, right), near in zip(
            doors, axes, self._holders(), sides, near_walls, strict=True
        ):
            enough = min(MIN_DOOR_SHARE_M, axis.length / 2 - TOLERANCE_M)
            left, right = _at_least(left, enough), _at_least(right, enough)
            contacts = _contacts(axis, left, right, enough)
            joined = {name for contact in contacts for name in (contact.left, contact.right)}
            shadows = filter(None, (_narrowing(axis, walls[index]) for index in near))
            clear = widest_gap((0.0, axis.length), shadows)
            opens_onto = tuple(sorted(joined or left.keys() ^ right.keys()))
            doorways.append(Doorway(door, holders, opens_onto, contacts, clear))
        return tuple(doorways)

    @cached_property
    def boundaries(self) -> tuple[Contact, ...]:
        """Every stretch of a zone's edge that another zone lies behind, passable or not."""
        owners = [(zone.name, edge) for zone in self.level.floor_zones for edge in edges(zone.shape)]
        axes = [Axis.between(*edge) for _, edge in owners]
        inner, outer = self._beside(axes, TOLERANCE_M * 2), self._beside(axes, -REACH_M)
        found = []
        for (owner, _), axis, inside, outside in zip(owners, axes, inner, outer, strict=True):
            outside.pop(owner, None)
            # A zone that runs across the edge, as a hall does around a booth, counts only where no other is.
            across = {name for name in outside if _overlaps(inside.get(name, ()), outside[name])}
            taken = [stretch for name in outside.keys() - across for stretch in outside[name]]
            for name, stretches in outside.items():
                pieces = [p for s in stretches for p in subtract(s, taken)] if name in across else stretches
                found += [_contact(owner, name, axis, p) for p in pieces if length(p) >= MIN_BOUNDARY_M]
        return self._without_corners(found)

    @cached_property
    def openings(self) -> tuple[Contact, ...]:
        """The stretches of `boundaries` that no wall or door closes, and that are wide enough to pass."""
        level = self.level
        barriers = [
            *(wall.ends for wall in level.wall_segments),
            *(door.ends for door in level.doors),
            *(wall for cabin in level.elevators for wall in cabin.wall_ends),
        ]
        wide = [contact for contact in self.boundaries if contact.width >= MIN_OPENING_M]
        found = []
        for contact, near in zip(wide, nearby([c.ends for c in wide], barriers, REACH_M), strict=True):
            axis = Axis.between(*contact.ends)
            shadows = filter(None, (axis.shadow(*barriers[index], REACH_M) for index in near))
            free = [s for s in subtract((0.0, axis.length), shadows) if length(s) >= MIN_OPENING_M]
            found += [_contact(contact.left, contact.right, axis, stretch) for stretch in free]
        return tuple(found)

    @cached_property
    def landings(self) -> dict[str, tuple[str, ...]]:
        """For each cabin, the zones that its door opens onto."""
        cabins = self.level.elevators
        axes = [Axis.between(*cabin.door_ends) for cabin in cabins]
        return {
            cabin.name: tuple(sorted(_at_least(zones, min(MIN_DOOR_SHARE_M, axis.length / 2))))
            for cabin, axis, zones in zip(cabins, axes, self._beside(axes, -REACH_M), strict=True)
        }

    def _holders(self) -> list[tuple[str, ...]]:
        middles = shapely.points(np.array([door.centre for door in self.level.doors]).reshape(-1, 2))
        doors, zones = self._tree.query(middles, "dwithin", REACH_M)
        distances = shapely.distance(np.asarray(middles)[doors], shapely.boundary(self._shapes[zones]))
        found: list[list[tuple[float, str]]] = [[] for _ in self.level.doors]
        for door, zone, distance in zip(doors.tolist(), zones.tolist(), distances.tolist(), strict=True):
            if distance <= REACH_M:
                found[door].append((round(distance, 6), self._names[zone]))
        return [tuple(name for _, name in sorted(near)) for near in found]

    def _beside(self, axes: Sequence[Axis], offset: float) -> list[Stretches]:
        """For each axis, the zones on the parallel line `offset` to its left."""
        lines = as_lines([(axis.point(0, offset), axis.point(axis.length, offset)) for axis in axes])
        line_of, zone_of = self._tree.query(lines, "intersects")
        parts, pair_of = shapely.get_parts(
            shapely.intersection(lines[line_of], self._shapes[zone_of]), return_index=True
        )
        real = shapely.length(parts) > TOLERANCE_M
        parts, pair_of = parts[real], pair_of[real]
        starts, ends = (shapely.get_coordinates(shapely.get_point(parts, end)).tolist() for end in (0, -1))
        found: list[Stretches] = [defaultdict(list) for _ in axes]
        for line, zone, start, end in sorted(
            zip(line_of[pair_of].tolist(), zone_of[pair_of].tolist(), starts, ends, strict=True)
        ):
            a, b = axes[line].local(start)[0], axes[line].local(end)[0]
            found[line][self._names[zone]].append((min(a, b), max(a, b)))
        return found

    def _without_corners(self, contacts: list[Contact]) -> tuple[Contact, ...]:
        shapes = dict(zip(self._names, self._shapes, strict=True))
        neighbours = np.array([shapes[contact.right] for contact in contacts], dtype=object)
        ends = np.array([contact.ends for contact in contacts]).reshape(-1, 2, 2)
        # The ends alone would miss a tip that touches in the middle.
        probes = shapely.points(np.concatenate([ends, ends.mean(axis=1, keepdims=True)], axis=1))
        gaps = shapely.distance(probes, neighbours[:, np.newaxis]).tolist()
        return tuple(
            contact
            for contact, gap in zip(contacts, gaps, strict=True)
            if max(gap) - min(gap) <= MAX_BOUNDARY_SLOPE * contact.width
        )


def _narrowing(door: Axis, wall: Segment) -> Interval | None:
    """A wall that runs along a door blocks it from further off, as the far face of a thick wall does."""
    (start, start_off), (end, end_off) = map(door.local, wall)
    runs_along = abs(end_off - start_off) <= MAX_BOUNDARY_SLOPE * abs(end - start)
    return door.shadow(*wall, REACH_M if runs_along else JAMB_M)


def _contacts(axis: Axis, left: Stretches, right: Stretches, enough: float) -> tuple[Contact, ...]:
    """The pairs of zones that face each other across a door.

    A zone on both sides, such as a wing drawn over its rooms, stands in only for a side that has no other.
    """
    both = left.keys() & right.keys()
    lefts, rights = left.keys() - both, right.keys() - both
    if not lefts and not rights:
        return ()
    return tuple(
        _contact(a, b, axis, shared)
        for a in sorted(lefts or both)
        for b in sorted(rights or both)
        for shared in _shared(left[a], right[b])
        if length(shared) >= enough
    )


def _contact(left: str, right: str, axis: Axis, stretch: Interval) -> Contact:
    return Contact(left, right, (axis.point(stretch[0]), axis.point(stretch[1])), length(stretch))


def _shared(these: Sequence[Interval], those: Sequence[Interval]) -> Iterator[Interval]:
    return filter(None, (overlap(a, b) for a in these for b in those))


def _overlaps(these: Sequence[Interval], those: Sequence[Interval]) -> bool:
    return any(length(shared) > TOLERANCE_M for shared in _shared(these, those))


def _at_least(zones: Stretches, enough: float) -> Stretches:
    return {name: stretches for name, stretches in zones.items() if sum(map(length, stretches)) >= enough}
