"""What lies in a room, and how rooms and cabins connect."""

import shapely

from geometry.layout.mechanisms import Elevator
from geometry.topology import REACH_M, TOLERANCE_M
from kg_core.constraints.claim import Claim, UnmeasurableError, Verdict
from kg_core.constraints.place import Place
from kg_core.constraints.scene import Scene
from kg_core.ids import Id
from kg_core.prose import show_length, show_list, show_point

IN_WALL_M = 0.15
"""What stands this close to a room, and in no other, is in its wall and counts as in it."""
INSIDE_SHARE = 0.95


def contains(scene: Scene, claim: Claim) -> Verdict:
    holder, member = claim.scope
    if holder.kind == "floor":
        if (level := scene.site.layout.level_of.get(member.name)) is None:
            raise UnmeasurableError(f"{member} is on no level")
        return Verdict(level.id == holder.name, f"it is on level {level.id}")
    room, place = scene.place(holder), scene.place(member)
    if verdict := on_other_levels(room, place):
        return verdict
    if member.kind == "room":
        share = shapely.intersection(room.shape, place.shape).area / place.shape.area
        return Verdict(share >= INSIDE_SHARE, f"{share:.0%} of it lies in {holder}", place.position)
    if (
        member.kind == "elevator"
        and holder.name in scene.site.shells[place.level].topology.landings[member.name]
    ):
        return Verdict(True, f"its door opens onto {holder}", place.position)
    point = place.pose.xy if place.pose else place.centre
    rooms, distance = scene.rooms_at(place.level, point), room.shape.distance(shapely.Point(point))
    slack = REACH_M if member.kind == "door" else TOLERANCE_M if rooms else IN_WALL_M
    where = f"it stands at {show_point(point)} in {show_list(rooms) or 'no room'}"
    apart = "" if holder in rooms else f", {show_length(distance)} from {holder}"
    return Verdict(distance <= slack, where + apart, (*point, place.level))


def connects(scene: Scene, claim: Claim) -> Verdict:
    """Through the door that the param `door` names, or else through any."""
    here, there = claim.scope
    doors, named = scene.passages.doors.get((here, there), ()), claim.params.get("door")
    if through := [step for step in doors if named in (None, step.door)]:
        return Verdict(True, f"they lie on opposite sides of {through[0].door}", through[0].position)
    if isinstance(named, Id):
        return joins(scene, Claim("joins", (named, here)))._replace(holds=False)
    return _no_way(scene, here, there, "no door")


def joins(scene: Scene, claim: Claim) -> Verdict:
    door, room = claim.scope
    if (way := scene.passages.doorways.get(door)) is None:
        raise UnmeasurableError(f"{door} is not a door of world.yaml")
    place = scene.place(door)
    sides = [Id("room", name) for name in way.sides] or scene.rooms_at(place.level, place.centre)
    verb = "opens onto" if way.sides else "stands in"
    return Verdict(room in sides, f"{door} {verb} {show_list(sides) or 'no room'}", place.position)


def opens_to(scene: Scene, claim: Claim) -> Verdict:
    here, there = claim.scope
    if step := scene.passages.openings.get((here, there)):
        return Verdict(True, f"an opening {show_length(step.width)} wide lies between them", step.position)
    return _no_way(scene, here, there, "no opening of at least 0.6 m without a door")


def adjacent_to(scene: Scene, claim: Claim) -> Verdict:
    here, there = claim.scope
    if step := scene.passages.boundaries.get((here, there)):
        return Verdict(True, f"they share {show_length(step.width)} of boundary", step.position)
    return _no_way(scene, here, there, "no shared boundary")


def leads_to(scene: Scene, claim: Claim) -> Verdict:
    here, there = claim.scope
    if ride := scene.passages.rides.get((here, there)):
        return Verdict(True, ride)
    if step := scene.passages.steps.get((here, there)):
        way = f"{step.door or 'an opening'} leaves {show_length(step.width)} free between them"
        return Verdict(True, way, step.position)
    for blocked in scene.passages.doors.get((here, there), ()):
        return Verdict(False, f"a wall runs across all of {blocked.door}", blocked.position)
    return _no_way(scene, here, there, "no door, opening or ride")


def connects_floor(scene: Scene, claim: Claim) -> Verdict:
    start, end = claim.scope
    if not isinstance(cabin := scene.site.layout.entries.get(start.name), Elevator):
        raise UnmeasurableError(f"{start} is not an elevator of world.yaml")
    ends = [Id("elevator", name) for name in cabin.destinations]
    return Verdict(
        end in ends, f"{start} rides to {show_list(ends, 8) or 'no cabin'}", scene.place(start).position
    )


def on_other_levels(a: Place, b: Place) -> Verdict | None:
    """The verdict on any claim that needs two things to share a level, if they do not."""
    if a.level == b.level:
        return None
    return Verdict(False, f"{a.entity} is on level {a.level} and {b.entity} on level {b.level}", a.position)


def _no_way(scene: Scene, here: Id, there: Id, missing: str) -> Verdict:
    a, b = scene.place(here), scene.place(there)
    if verdict := on_other_levels(a, b):
        return verdict._replace(because=f"{verdict.because}, with {missing} from the one to the other")
    line = shapely.shortest_line(a.shape, b.shape)
    apart = f"are {show_length(line.length)} apart" if line.length > TOLERANCE_M else "touch"
    return Verdict(False, f"they {apart}, with {missing} between them", a.position)
