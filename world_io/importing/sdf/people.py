"""Actors, as people who walk their scripts."""

import math
from itertools import groupby, pairwise

from geometry.layout.things import Human, Waypoint
from geometry.pose import XY, Pose, rounded
from world_io.importing.sdf.shapes import numbers
from world_io.importing.sdf.tree import Node, is_true, text
from world_io.importing.survey import PERSON

SAME_SPOT_M = 0.01


def person_of(node: Node, pose: Pose, name: str) -> Human:
    """One who has no script stands still."""
    script = _script(node, pose)
    start = script[0][1] if script else pose
    person = Human(name=name, model=PERSON, pose=Pose(*start.xy, yaw=start.yaw))
    legs = [(math.dist(a.xy, b.xy), until - since) for (since, a), (until, b) in pairwise(script)]
    walked = [(metres, seconds) for metres, seconds in legs if metres > SAME_SPOT_M and seconds > 0]
    if not walked:
        return person
    stops: list[Waypoint] = []
    for (x, y), visits in groupby(script, key=lambda entry: _spot(entry[1])):
        times = [time for time, _ in visits]
        stops.append(Waypoint(x=x, y=y, dwell=round(times[-1] - times[0], 3)))
    loops = is_true(text(node.element, "script/loop") or "true")
    if loops and stops[0].point == stops[-1].point:
        stops[0] = stops[0].replace(dwell=stops[0].dwell + stops.pop().dwell)
    return person.replace(
        waypoints=(*stops[1:], stops[0]) if loops else tuple(stops[1:]),
        waypoint_mode="repeat" if loops else "once",
        velocity=round(sum(metres for metres, _ in walked) / sum(seconds for _, seconds in walked), 3),
        spawn_delay=max(0.0, numbers(node, node.element, "script/delay_start", 0)[0]),
    )


def _script(actor: Node, origin: Pose) -> list[tuple[float, Pose]]:
    """The time and the pose of each waypoint. Each trajectory counts its time from the end of the last."""
    script: list[tuple[float, Pose]] = []
    for trajectory in actor.element.findall("script/trajectory"):
        began = script[-1][0] if script else 0.0
        own = [
            (
                began + max(0.0, numbers(actor, waypoint, "time", 0)[0]),
                origin.compose(actor.document.pose(pose)),
            )
            for waypoint in trajectory.findall("waypoint")
            if (pose := waypoint.find("pose")) is not None
        ]
        script += sorted(own, key=lambda entry: entry[0])
    return script


def _spot(pose: Pose) -> XY:
    return (rounded(pose.x, 2), rounded(pose.y, 2))
