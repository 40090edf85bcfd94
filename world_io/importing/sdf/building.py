"""The fixed part of a world: its walls, doors, floors and ceilings, and the rooms that these make."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.intervals import Axis
from geometry.layout.mechanisms import Door
from geometry.layout.zones import Ceiling, Zone
from geometry.topology import REACH_M
from kg_core.ids import Id
from world_io.importing.remarks import listed
from world_io.importing.rooms.lines import SLOP_M
from world_io.importing.rooms.naming import Hint
from world_io.importing.rooms.plan import find_rooms
from world_io.importing.rooms.writing import add_plan
from world_io.importing.sdf.contents import Contents
from world_io.importing.sdf.doors import HungDoor, find_leaves, hang
from world_io.importing.sdf.floors import (
    floor_hints,
    is_ceiling,
    is_floor,
    is_upstairs,
    named_floors,
    open_ground,
)
from world_io.importing.sdf.solids import Solid
from world_io.importing.sdf.tree import Node
from world_io.importing.sdf.walls import Masonry, find_walls
from world_io.importing.survey import Storey, Survey, span_of

FOOT_M2 = 4.0


@dataclass(frozen=True)
class Building:
    masonry: Masonry
    doors: Sequence[HungDoor]
    floors: Sequence[Solid]
    ceilings: Sequence[Solid]
    standing: Sequence[Solid]
    """All else that collides."""

    @classmethod
    def of(cls, contents: Contents) -> Self:
        floors = [solid for solid in contents.solids if is_floor(solid)]
        ceilings = [solid for solid in contents.solids if is_ceiling(solid)]
        leaves = find_leaves(contents.world, contents.frames, contents.solids)
        upstairs = (own for own in contents.solids if is_upstairs(own.footprint, own.bottom, ceilings))
        apart = {*floors, *ceilings, *upstairs, *(leaf.panel.solid for leaf in leaves)}
        masonry = find_walls([solid for solid in contents.solids if solid not in apart])
        # A part that is flat, such as the foot of a lamp, is no floor unless all of its model is built.
        loose = {
            s.model for s in contents.solids if s.collides and s not in apart and s not in masonry.solids
        }
        loose -= {solid.model for solid in masonry.solids}
        floors = [floor for floor in floors if floor.model not in loose or floor.footprint.area > FOOT_M2]
        level = {*floors, *ceilings}
        standing = [solid for solid in contents.solids if solid.collides and solid not in level]
        return cls(masonry, hang(leaves, masonry.walls), floors, ceilings, standing)

    @cached_property
    def walled(self) -> set[Node]:
        """The models that have walls."""
        return {wall.solid.model for wall in self.masonry.walls}

    def solids_among(self, solids: Sequence[Solid]) -> set[Solid]:
        """A door's handle and its frame go with it."""
        leaves = [leaf.panel.solid for door in self.doors for leaf in door.leaves]
        links, models = {leaf.link for leaf in leaves}, {leaf.model for leaf in leaves}
        models -= self.walled
        fittings = (solid for solid in solids if solid.link in links or solid.model in models)
        return {*self.masonry.solids, *self.floors, *self.ceilings, *fittings}

    def write(
        self, survey: Survey, storey: Storey, hints: Sequence[Hint], used: Sequence[BaseGeometry]
    ) -> None:
        """`used` are the spots at which something stands, and which so need a floor."""
        storey.doors += [_door(survey, door, self.name_of(door.leaves[0].panel.solid)) for door in self.doors]
        walls, spans = [wall.line for wall in self.masonry.walls], [door.ends for door in self.doors]
        hints = [*hints, *floor_hints(self.floors), *self._wall_hints()]

        lintels = [lintel.line.ends for lintel in self.masonry.lintels]
        plan = find_rooms(walls, spans, lintels=lintels)
        if outlines := named_floors(hints, plan.rooms):
            plan = find_rooms(walls, spans, outlines, lintels)
        housed = shapely.STRtree(plan.rooms).query(list(used), "dwithin", REACH_M)[0] if used else []
        if not plan.rooms or len(set(housed)) < len(used):
            ground = open_ground(plan.rooms, [*used, *(solid.footprint for solid in self.standing)])
            corner = shapely.Point(ground.buffer(-1).exterior.coords[0])
            hints.append(Hint("outside" if plan.rooms else "ground", corner, "room"))
            plan = find_rooms(walls, spans, [*outlines, ground], lintels)
            survey.assumed.append(
                "The open ground has no bounds, so its zone ends a few metres from what is on it."
            )
        add_plan(survey, storey, plan, hints)
        storey.zones[:] = map(self._roofed, storey.zones)
        idle = (own for own in self.ceilings if not any(_roofs(own, zone) for zone in storey.zones))
        survey.left_out += listed("What lies level overhead, and covers no room", map(self.name_of, idle))

    def name_of(self, solid: Solid) -> str:
        """A part of a model with walls has its link's name."""
        return (solid.link if solid.model in self.walled else solid.model).called

    def _wall_hints(self) -> list[Hint]:
        boxes = (wall for wall in self.masonry.walls if wall.solid.is_box)
        return [
            Hint(name, shapely.LineString(wall.line.ends), "wall")
            for wall in boxes
            for name in dict.fromkeys(wall.solid.names[:3])
        ]

    def _roofed(self, zone: Zone) -> Zone:
        heights = [own.bottom for own in self.ceilings if _roofs(own, zone)]
        return zone.replace(ceiling=Ceiling(height=round(min(heights), 3))) if heights else zone


def _roofs(ceiling: Solid, zone: Zone) -> bool:
    return ceiling.footprint.intersection(zone.shape).area > zone.shape.area / 2


def _door(survey: Survey, hung: HungDoor, called: str) -> Door:
    leaf = hung.leaves[0]
    height = round(leaf.panel.top - leaf.panel.bottom, 3)
    door = Door(name=survey.name(called), span=span_of(hung.ends), height=height)
    survey.label(Id.of(door), called)
    if len(hung.leaves) > 1:
        return door
    sides = [Axis.between(*hung.ends).local(tip)[1] for _, tip in leaf.positions]
    swings_right = leaf.kind == "hinged" and max(sides) < -min(sides) - SLOP_M
    return door.replace(kind=leaf.kind, swing_direction=-1 if swings_right else 1)
