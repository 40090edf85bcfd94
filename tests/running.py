"""Small worlds with one scenario, ready to run."""

from tests.support import door, files_of, room, two_rooms, world
from world_io.disk.folder import Folder
from world_io.loading import load
from worldgraph.draft import Draft
from worldgraph.world import World

GATE = [{"preset": "gate", "params": {"locked": False}}]


def scenario_files(**keys):
    return {"scenarios/default/scenario.yaml": {"format": "arena-scenario/2", **keys}}


def staged(layout=None, turtle=None, **keys):
    """By default in `two_rooms`. `keys` are the scenario's."""
    files = files_of(layout or two_rooms(), turtle, scenario_files(**keys))
    return World(Draft.of(load(Folder(changes=files), "test")))


def robot(*phases, start=(1, 2), **keys):
    return {"start": start if isinstance(start, str) else list(start), "phases": list(phases), **keys}


def human(name, pose, *waypoints, **keys):
    stops = {"waypoints": [list(stop) for stop in waypoints], "waypoint_mode": "once"}
    return {"name": name, "model": "arenian", "pose": list(pose), **stops, **keys}


def ring(**lists):
    """Like `two_rooms` with a gate in `ab`, and a long way round by `hall`, north of both."""
    zones = [room("a", 0, 0, 4, 4), room("b", 4, 0, 4, 4), room("hall", 0, 4, 8, 2)]
    doors = [
        door("ab", (4, 1.5), (4, 2.5), semantics=GATE),
        door("ah", (0.5, 4), (1.5, 4)),
        door("bh", (6.5, 4), (7.5, 4)),
    ]
    return world({"zones": zones, "doors": doors} | lists)


def tower(*destinations, **keys):
    """A room `r<n>` with a cabin `e<n>` on each level. `destinations` lists each cabin's, by number."""
    quick = {"position": [5, 2], "door_side": "-x", "hold_time": 0.5, "travel_time": 0.5, **keys}
    return world(
        *(
            {
                "zones": [room(f"r{n}", 0, 0, 6, 4)],
                "elevators": [{"name": f"e{n}", "destinations": [f"e{to}" for to in own], **quick}],
            }
            for n, own in enumerate(destinations)
        )
    )
