"""Small buildings to find the way in."""

import math

from kg_core.routes.router import Router, Voice
from kg_core.view import View
from tests.support import door, model_of, room, world


def thing(name, model, x, y):
    return {"name": name, "model": model, "pose": [x, y]}


def clinic(objects=(), **changed_doors):
    """A hallway that runs east, with three rooms on each side. The lab also has a door to the pharmacy."""
    names = {0: ("ward", "office_1", "office_2"), 6: ("restroom", "lab", "pharmacy")}
    zones = [room(name, 5 * n, y, 5, 4) for y, row in names.items() for n, name in enumerate(row)]
    doors = {
        f"{name}_door": {"span": [[5 * n + 2, y or 4], [5 * n + 3, y or 4]]}
        for y, row in names.items()
        for n, name in enumerate(row)
    }
    doors["hatch"] = {"span": [[10, 8], [10, 8.8]]}
    return world(
        {
            "zones": [room("hallway", 0, 4, 15, 2), *zones],
            "doors": [{"name": name, **keys, **changed_doors.get(name, {})} for name, keys in doors.items()],
            "objects": list(objects),
        }
    )


def tower(*destinations, **keys):
    """A lobby with a cabin on each level. `destinations` lists the levels that each cabin rides to."""
    return world(
        *(
            {
                "zones": [room(f"lobby_{n}", 0, 0, 6, 6)],
                "elevators": [
                    {"name": f"lift_{n}", "position": [4.5, 4.5], "door_side": "-x", **keys}
                    | {"destinations": [f"lift_{other}" for other in others]}
                ],
            }
            for n, others in enumerate(destinations)
        )
    )


def bent(corridors, turned=0.0):
    """Six rooms round a U-shaped hallway, which is one zone or three, and may stand askew."""
    if corridors == 1:
        corners = [[0, 0], [16, 0], [16, 14], [14, 14], [14, 2], [2, 2], [2, 14], [0, 14]]
        halls = [{"name": "hallway", "polygon": corners, "walls": "outline"}]
    else:
        halls = [
            room("west_hallway", 0, 0, 2, 14, walls={"open_to": ["south_hallway"]}),
            room("south_hallway", 2, 0, 12, 2, walls={"open_to": ["west_hallway", "east_hallway"]}),
            room("east_hallway", 14, 0, 2, 14, walls={"open_to": ["south_hallway"]}),
        ]
    spots = [(x, wall, y) for x, wall in ((-4, 0), (16, 16)) for y in (2, 6, 10)]
    zones = [*halls, *(room(f"office_{n}", x, y, 4, 4) for n, (x, _, y) in enumerate(spots, 1))]
    doors = [door(f"d{n}", (wall, y + 1), (wall, y + 2)) for n, (_, wall, y) in enumerate(spots, 1)]
    cos, sin = math.cos(turned), math.sin(turned)
    for entry, key in [*((zone, "polygon") for zone in zones), *((own, "span") for own in doors)]:
        entry[key] = [[x * cos - y * sin, x * sin + y * cos] for x, y in entry[key]]
    return world({"zones": zones, "doors": doors})


def router_of(layout, turtle=None):
    return Router(View(model_of(layout, turtle)))


def route_in(router, start, goal, via=(), heading=None, voice=None, verify=False, **traveller):
    journey = router.between(router.traveller(**traveller), start, goal, via, heading)
    return router.route(journey, voice or Voice(), verify=verify)
