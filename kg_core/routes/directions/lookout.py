"""What a walker has before them, and how each door is told from the others."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import shapely

from geometry.intervals import Axis
from geometry.paths.sight import Sight
from geometry.pose import XY
from geometry.segments import Segment, as_lines, edges
from kg_core.ids import Id
from kg_core.routes.directions.moves import Pointer, Side
from kg_core.routes.planning.building import Building, Portal
from kg_core.routes.planning.ground import REMEMBERED

TURNS = (0, 90, -90, 180, 45, -45, 135, -135)
SQUARING_RAD = math.radians(23)
"""People line up with a wall whose direction is this near to where they have turned."""
WALLS_NEAR_M = 10.0
SIDEWAYS = 0.72
"""A portal is on a side if its line and the heading have at least this cosine."""
STEP_IN_M = 0.7
WIDE_M = 3.0
"""A wider portal is crossed where it is nearest, and not in its middle."""
SIGHT_M = 50.0
RIM_M = 0.2
BEFORE_M = 0.1
AHEAD_M = 0.03
JAMB_M = 0.05


class Stance(NamedTuple):
    level: str
    at: XY
    heading: float
    room: Id
    turned: bool = False
    """Just after a turn, a door that is level with the walker was ahead or behind, and does not count."""

    @property
    def frame(self) -> Axis:
        return Axis.facing(self.at, self.heading)


class Outlook(NamedTuple):
    reach: float
    """How far one can walk straight on."""
    crossed: Sequence[tuple[float, Portal]]
    """The openings on that line, each with its distance."""
    pointers: Mapping[Portal, Pointer]


class Lookout:
    def __init__(self, building: Building) -> None:
        self.building = building
        self.sight = lru_cache(None)(self._sight)
        self._walls = lru_cache(None)(self._index_walls)
        self._directions = lru_cache(REMEMBERED)(self._wall_directions)
        self.outlook = lru_cache(REMEMBERED)(self._outlook)
        self.through = lru_cache(REMEMBERED)(self._through)

    def turns(self, stance: Stance) -> Iterator[tuple[int, Stance, bool]]:
        """Each turn, the stance after it, and whether that is square to the walls."""
        for degrees in TURNS:
            wanted = stance.heading + math.radians(degrees)
            square = self.squared(stance.level, stance.at, wanted, SQUARING_RAD)
            heading = round(math.remainder(wanted if square is None else square, math.tau), 9)
            yield degrees, stance._replace(heading=heading, turned=bool(degrees)), square is not None

    def squared(self, level: str, at: XY, heading: float, tolerance: float) -> float | None:
        errors = (math.remainder(wall - heading, math.pi / 2) for wall in self._directions(level, at))
        return next((heading + error for error in errors if abs(error) <= tolerance), None)

    def ahead(self, stance: Stance, metres: float) -> Stance:
        """The stance after walking straight on."""
        at = stance.frame.point(metres)
        moved = Stance(
            stance.level, at, stance.heading, self.building.room_at(stance.level, at) or stance.room
        )
        return next(self.turns(moved))[1]

    def sees(self, stance: Stance, portal: Portal) -> bool:
        return self._in_view(stance.at, portal, ())

    def _through(self, portal: Portal, side: int, start: XY, room: Id) -> Stance:
        axis = portal.axis
        shell, heading = self.building.site.shells[portal.level], portal.heading(side)
        along, *others = _aims(portal, start)

        def depth_at(along: float) -> float:
            return self.sight(portal.level).reach(axis.point(along, side * AHEAD_M), heading)

        if shell.walls_near(shapely.Point(axis.point(along, side * 3 * BEFORE_M)), BEFORE_M):
            along = max(others, key=depth_at)
        depth = depth_at(along)
        return Stance(portal.level, axis.point(along, side * min(STEP_IN_M, depth / 2)), heading, room)

    def _outlook(self, stance: Stance) -> Outlook:
        frame, reach = stance.frame, self.sight(stance.level).reach(stance.at, stance.heading)
        crossed = self._crossed(stance, reach)
        rooms = {stance.room, *(room for _, opening in crossed for room in opening.rooms)}
        portals = list(
            dict.fromkeys(p for room in sorted(rooms) for p in self.building.portals.get(room, ()))
        )
        screens = [p for p in portals if p.kind == "opening" and all(p is not own for _, own in crossed)]
        groups: dict[tuple[str, Side | None], list[tuple[float, float, Portal]]] = {}
        for portal in portals:
            along, aside = frame.local(portal.axis.point(_crossing(portal, stance.at)))
            side: Side | None = None
            if abs(portal.axis.cos * frame.cos + portal.axis.sin * frame.sin) > SIDEWAYS:
                near, far = sorted(frame.local(end)[0] for end in portal.axis.ends)
                counts = (near if stance.turned else far) > AHEAD_M and along < reach
                side, eye = "left" if aside > 0 else "right", frame.point(max(along, 0.0))
            else:
                counts = along > 0 and (math.hypot(along, aside) < SIGHT_M or _hit(frame, portal) is not None)
                eye = stance.at
            if counts and self._in_view(eye, portal, screens):
                groups.setdefault((portal.kind, side), []).append((along, aside, portal))
        pointers: dict[Portal, Pointer] = {}
        for (_, side), group in groups.items():
            pointers |= _passed(group, side) if side else _faced(group, frame)
        return Outlook(reach, crossed, pointers)

    def _crossed(self, stance: Stance, reach: float) -> list[tuple[float, Portal]]:
        found: dict[Portal, float] = {}
        waiting = [stance.room]
        while waiting:
            for portal in self.building.portals.get(waiting.pop(), ()):
                along = _hit(stance.frame, portal) if portal.kind == "opening" else None
                if along is not None and along < reach and portal not in found:
                    found[portal] = along
                    waiting += portal.rooms
        return sorted(((along, portal) for portal, along in found.items()), key=lambda pair: pair[0])

    def _in_view(self, eye: XY, portal: Portal, screens: Sequence[Portal]) -> bool:
        """What lies beyond an opening belongs to another room."""
        before = math.copysign(BEFORE_M, portal.axis.local(eye)[1])
        for target in (portal.axis.point(along, before) for along in _aims(portal, eye)):
            if (gap := math.dist(eye, target)) == 0:
                return True
            line = Axis.between(eye, target)
            is_screened = any(
                other is not portal and (_hit(line, other) or math.inf) < gap for other in screens
            )
            if not is_screened and self.sight(portal.level).clear(eye, target):
                return True
        return False

    def _sight(self, level: str) -> Sight:
        site = self.building.site
        return Sight(site.shells[level], site.furniture[level].obstacles, self._screens(level))

    def _screens(self, level: str) -> list[Segment]:
        """Closed doors, and the edge of the floor."""
        axes = [portal.axis for portal in self.building.portals_on(level) if portal.kind != "opening"]
        floors = self.building.site.shells[level].floors.geometries
        rim = shapely.union_all(shapely.buffer(floors, RIM_M, join_style="mitre"))
        outline = edges(rim) if isinstance(rim, shapely.Polygon | shapely.MultiPolygon) else []
        return [axis.ends for axis in axes] + outline

    def _index_walls(self, level: str) -> tuple[shapely.STRtree, list[float]]:
        walls = [
            w for w in (*self.building.site.shells[level].walls, *self._screens(level)) if math.dist(*w) > 0.5
        ]
        return shapely.STRtree(as_lines(walls)), [math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in walls]

    def _wall_directions(self, level: str, at: XY) -> list[float]:
        """The nearest wall's first."""
        (tree, directions), point = self._walls(level), shapely.Point(at)
        near = tree.query(point, "dwithin", WALLS_NEAR_M)
        near = near if len(near) else tree.query_nearest(point)
        ordered = sorted(
            zip(shapely.distance(tree.geometries[near], point).tolist(), near.tolist(), strict=True)
        )
        return list(dict.fromkeys(directions[index] % (math.pi / 2) for _, index in ordered))


def _crossing(portal: Portal, start: XY) -> float:
    margin = min(portal.axis.length, WIDE_M) / 2
    return min(max(portal.axis.local(start)[0], margin), portal.axis.length - margin)


def _aims(portal: Portal, start: XY) -> tuple[float, float, float]:
    """A partition may end in the middle of a door, which is then seen and passed to one side."""
    return (_crossing(portal, start), portal.axis.length / 4, portal.axis.length * 3 / 4)


def _hit(frame: Axis, portal: Portal, margin: float = 1e-6) -> float | None:
    """How far along a line it goes through a portal."""
    (a, a_off), (b, b_off) = map(frame.local, portal.axis.ends)
    if a_off * b_off > 0 or min(abs(a_off), abs(b_off)) < margin:
        return None
    along = a + (b - a) * a_off / (a_off - b_off)
    return along if along > 0 else None


def _passed(group: list[tuple[float, float, Portal]], side: Side) -> dict[Portal, Pointer]:
    return {
        portal: Pointer("beside", side, number, len(group), along, aside)
        for number, (along, aside, portal) in enumerate(sorted(group, key=lambda seen: seen[0]), start=1)
    }


def _faced(group: list[tuple[float, float, Portal]], frame: Axis) -> dict[Portal, Pointer]:
    in_line = [seen for seen in group if _hit(frame, seen[2], JAMB_M) is not None]
    straight = min(in_line, key=lambda seen: seen[0])[2] if in_line else None
    found, among = {}, len(group)
    for index, (along, aside, portal) in enumerate(sorted(group, key=lambda s: -math.atan2(s[1], s[0]))):
        if portal is straight or among == 1:
            found[portal] = Pointer(
                "straight" if portal is straight else "ahead", None, 1, among, along, aside
            )
        elif index < among / 2:
            found[portal] = Pointer("rank", "left", index + 1, among, along, aside)
        else:
            found[portal] = Pointer("rank", "right", among - index, among, along, aside)
    return found
