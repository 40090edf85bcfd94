"""The things that directions may mention: those in sight that cannot be taken for another."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from geometry.assets.kinds import catalogue
from geometry.bodies import Body
from geometry.pose import XY
from kg_core.constraints.place import Place
from kg_core.ids import Id
from kg_core.routes.directions.lookout import SIGHT_M, Lookout, Stance
from kg_core.routes.directions.moves import Pointer, Side
from kg_core.routes.planning.ground import REMEMBERED
from ontology.namespaces import WG

NOTICEABLE_M = 0.45
"""A landmark is at least this large one way."""
NEXT_TO_M = 1.2
SURFACE_M = 0.1
CLEAR_GAP_M = 0.6
"""Things are only counted or ranked by distance if they are this far apart."""
MOST_COUNTED = 5


class Thing(NamedTuple):
    entity: Id
    kind: str
    at: XY
    body: Body

    @property
    def family(self) -> str:
        """An office chair may be taken for a chair, and a side table for a coffee table."""
        return self.kind.rpartition("_")[2]


class Landmarks:
    def __init__(self, lookout: Lookout) -> None:
        self._lookout, building = lookout, lookout.building
        self.things: dict[Id, Thing] = {}
        """Those of a kind that there is a word for."""
        self._families: dict[tuple[str, str], list[Thing]] = defaultdict(list)
        self._in_room: dict[Id, list[Thing]] = defaultdict(list)
        for level, furniture in building.site.furniture.items():
            for body in furniture.bodies.values():
                entity, centre = Id("obj", body.name), body.footprint.centroid
                if (kind := building.text(entity, WG.category) or body.asset.category or "") in catalogue():
                    self.things[entity] = thing = Thing(entity, kind, (centre.x, centre.y), body)
                    self._families[level, thing.family].append(thing)
                    for room in building.holders.get(entity, ()):
                        self._in_room[room].append(thing)
        self.around = lru_cache(REMEMBERED)(self._around)

    def _around(self, level: str, at: XY, room: Id) -> list[Thing]:
        """The landmarks of a room, as seen from a point, the largest first."""
        families = [thing.family for thing in self._in_room.get(room, ())]
        single = [
            thing
            for thing in self._in_room.get(room, ())
            if families.count(thing.family) == 1
            and thing.body.is_obstacle
            and max(thing.body.asset.bounds.size) >= NOTICEABLE_M
        ]
        found = [thing for thing in single if self.is_unmistakable(level, at, thing)]
        return sorted(found, key=lambda thing: -math.prod(thing.body.asset.bounds.size))

    def at(self, spot: Place) -> Id | None:
        """A landmark that a spot is next to."""
        room = self._lookout.building.room_at(spot.level, spot.centre)
        around = self.around(spot.level, spot.centre, room) if room else []
        return next(
            (thing.entity for thing in around if thing.body.footprint.dwithin(spot.shape, NEXT_TO_M)), None
        )

    def is_unmistakable(self, level: str, at: XY, thing: Thing) -> bool:
        return self._in_sight(level, at, thing.family) == [thing]

    def pointers(self, stance: Stance, target: Thing) -> Iterator[Pointer]:
        """The way, if there is one, to tell a thing from its like."""
        seen = self._in_sight(stance.level, stance.at, target.family)
        along, aside = stance.frame.local(target.at)
        side: Side | None = None if abs(aside) < max(0.8, 0.5 * along) else "left" if aside > 0 else "right"
        if target not in seen or along < (-0.5 if side else 0.1):
            return
        others = [(stance.frame.local(thing.at), thing) for thing in seen if thing != target]
        rivals = [(at, thing) for at, thing in others if at[0] > -1.5 and (not side or at[1] * aside > 0)]
        alongs = sorted([along, *(at[0] for at, _ in rivals)])
        in_a_row = alongs[0] > 0 and all(b - a > CLEAR_GAP_M for a, b in pairwise(alongs))
        are_alike = all(thing.kind == target.kind for _, thing in rivals)
        if not rivals:
            yield Pointer("beside" if side else "ahead", side, 1, 1, along, aside)
        elif all(math.hypot(*at) > math.hypot(along, aside) + CLEAR_GAP_M / 2 for at, _ in rivals):
            yield Pointer("nearest", side, 1, len(alongs), along, aside)
        elif side and in_a_row and are_alike and (number := alongs.index(along) + 1) <= MOST_COUNTED:
            yield Pointer("beside", side, number, len(alongs), along, aside)

    def _in_sight(self, level: str, at: XY, family: str) -> Sequence[Thing]:
        near = [thing for thing in self._families[level, family] if math.dist(at, thing.at) < SIGHT_M]
        # A washbasin may have its middle in the wall.
        shares = [SURFACE_M / max(math.dist(at, thing.at), SURFACE_M) for thing in near]
        faces = [
            (t.at[0] + (at[0] - t.at[0]) * k, t.at[1] + (at[1] - t.at[1]) * k)
            for t, k in zip(near, shares, strict=True)
        ]
        visible = self._lookout.sight(level).visible(at, faces)
        return [thing for thing, is_seen in zip(near, visible, strict=True) if is_seen]
