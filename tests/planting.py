"""Plants faults in small worlds, and runs the geometric checks on them."""

from kg_core.check.geometric.checks import geometric_findings
from kg_core.view import View
from tests.support import door, model_of, room, two_rooms, world

HEAD = (
    "@prefix region: <#region/> . @prefix robot: <#robot/> . @prefix profile: <#profile/> ."
    ' @prefix agent: <#agent/> . <> wg:uses "core@2", "social@1", "access@1", "robot@1" .\n'
)
CUBE = {
    "assets/Common/Object/cube/annotation.yaml": {"bounding_box": [[-0.5, 0.5], [-0.5, 0.5], [0.0, 1.0]]},
}
GUESSED_TABLE = "Elsewhere/Dining_Table_02"
UNKNOWN_MODEL = "Elsewhere/Xq17"


def thing(name, x, y, yaw=0.0, *, z=0.0, model="cube", **keys):
    """A cube of 1 m, unless it names another model."""
    return {"name": name, "model": model, "pose": {"x": x, "y": y, "z": z, "yaw": yaw}, **keys}


def furnished(*objects, **lists):
    return two_rooms(objects=list(objects), **lists)


def in_a_row(*names, width=1.0, **lists):
    """Rooms of 4 m from west to east, each with a door to the next."""
    zones = [room(name, 4 * n, 0, 4, 4) for n, name in enumerate(names)]
    doors = [
        door(names[n - 1] + names[n], (4 * n, 2 - width / 2), (4 * n, 2 + width / 2))
        for n in range(1, len(names))
    ]
    return world({"zones": zones, "doors": doors} | lists)


def storeys(*destinations, **first_cabin):
    """A room `r<n>` on each level, with a cabin `e<n>` in it that rides to the given levels."""
    levels = [
        {
            "zones": [room(f"r{n}", 0, 0, 6 + n, 6)],
            "elevators": [
                {
                    "name": f"e{n}",
                    "position": [1, 1],
                    "door_side": "+x",
                    "destinations": [f"e{m}" for m in to],
                }
                | ({} if n else first_cabin)
            ],
        }
        for n, to in enumerate(destinations)
    ]
    return world(*levels)


def view_of(layout, turtle="", scenario=None, files=None):
    """`turtle` starts on line 5 of kg.ttl."""
    files = CUBE | (files or {})
    if scenario is not None:
        files["scenarios/s/scenario.yaml"] = {"format": "arena-scenario/2", **scenario}
    return View(model_of(layout, HEAD + turtle, files))


def findings(layout, turtle="", scenario=None, **options):
    return list(geometric_findings(view_of(layout, turtle, scenario), **options))


def codes(*arguments, **options):
    return sorted(found.code for found in findings(*arguments, **options))


def only(code, *arguments, **options):
    [found] = [found for found in findings(*arguments, **options) if found.code == code]
    return found
