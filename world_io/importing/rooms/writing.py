"""Writes the rooms that walls enclose into a storey, with the walls and their doorways."""

from collections import Counter
from collections.abc import Sequence
from itertools import count

import shapely

from geometry.assets.matching import match_kind
from geometry.layout.mechanisms import Door
from geometry.layout.zones import Wall, Zone
from geometry.pose import Point
from kg_core.ids import Id
from world_io.importing.remarks import listed
from world_io.importing.rooms.faces import ring_of
from world_io.importing.rooms.gaps import DOOR_M, Gap
from world_io.importing.rooms.lines import SLOP_M
from world_io.importing.rooms.naming import UNKNOWN, Hint, room_names, words
from world_io.importing.rooms.plan import Plan
from world_io.importing.survey import LONGEST_NAME, Storey, Survey, span_of


def add_plan(survey: Survey, storey: Storey, plan: Plan, hints: Sequence[Hint] = ()) -> None:
    """A zone for each of the plan's rooms, in their order. Its known doors are the storey's.

    A gap becomes a door if it is as narrow as one or has a lintel. Any other stays an opening.
    """
    zones = [
        Zone(name=name, polygon=tuple(Point(*corner) for corner in ring_of(room)))
        for name, room in zip(_names(survey, storey, plan, hints), plan.rooms, strict=True)
    ]
    for zone in zones:
        if (kind := zone.name.rstrip("_0123456789")) in words().areas:
            survey.graph.entity(Id.of(zone), {"type": kind})
    storey.zones += zones
    storey.walls += [
        Wall(path=span_of(wall.ends), kind=wall.style.kind, material=wall.style.material)
        for wall in plan.walls
    ]
    storey.doors[:] = [
        door.replace(span=span_of(ends)) for door, ends in zip(storey.doors, plan.doors, strict=True)
    ]
    rooms = shapely.STRtree(plan.rooms)
    for gap in plan.gaps:
        middle = shapely.LineString(gap.ends).centroid
        if gap.has_lintel or _is_door_sized(gap):
            sides = [zones[index].name for index in sorted(rooms.query(middle, "dwithin", SLOP_M).tolist())]
            name = survey.name("_".join(["door", *reversed(sides)]))
            storey.doors.append(Door(name=name, span=span_of(gap.ends)))
    made_up = (door.name for door in storey.doors[len(plan.doors) :])
    survey.assumed += listed(
        "These doorways have no leaf in the file, and get an automatic sliding one", made_up
    )


def _names(survey: Survey, storey: Storey, plan: Plan, hints: Sequence[Hint]) -> list[str]:
    """Rooms of one name are numbered from 1. The room round the place `lobby` is `lobby_area`."""
    contents = [set[str]() for _ in plan.rooms]
    rooms = shapely.STRtree(plan.rooms)
    for thing in storey.objects:
        if kind := match_kind(thing.model.name):
            for index in rooms.query(shapely.Point(thing.pose.xy), "intersects").tolist():
                contents[index].add(kind)
    wanted = room_names(plan.rooms, hints, contents)
    totals, names = Counter(wanted), []
    for name in wanted:
        if totals[name] == 1 and any(thing.name == name for thing in storey.objects):
            names.append(survey.name(f"{name}_area"))
            continue
        is_alone = totals[name] == 1 and name != UNKNOWN and survey.is_free(name)
        first = 1 if survey.is_free(name) else 2
        numbered = (f"{name[: LONGEST_NAME - 8]}_{number}" for number in count(first))
        names.append(survey.name(name if is_alone else next(filter(survey.is_free, numbered))))
    return names


def _is_door_sized(gap: Gap) -> bool:
    return gap.framed and gap.width <= DOOR_M
