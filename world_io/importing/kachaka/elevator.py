"""A layout's elevator: a car on each floor."""

import math

from geometry.layout.mechanisms import Elevator
from geometry.pose import Point
from geometry.walls import WALL_THICKNESS_M
from world_io.importing.cars import Car
from world_io.importing.kachaka.contents import SLIDING_M_S
from world_io.importing.kachaka.document import Layout, Lift
from world_io.importing.survey import Survey

CALL_M = 1.0
_STACKS = {"side": "10 m apart along x", "vertical": "3 m above each other"}


def cars(survey: Survey, layout: Layout, lift: Lift) -> list[Car]:
    names = [survey.name(f"elevator_{floor.name}") for floor in layout.floors]
    survey.left_out += [
        f"The floors do not stand {_STACKS[lift.stack]}: each is a level, and all share their coordinates.",
        f"The car does not wait open on {lift.start or layout.floors[0].name}: each floor has a cabin,"
        " which opens for whoever comes up to it.",
    ]
    if len(names) > 2:
        survey.left_out.append(f"A ride takes {lift.ride:g} s however many floors it passes.")
    # The file gives the inside, and a cabin is measured between the centre lines of its walls.
    width, depth = (side + WALL_THICKNESS_M for side in lift.size)
    return [
        Car(
            Elevator(
                name=name,
                position=Point(*lift.pose.xy),
                destinations=tuple(other for other in names if other != name),
                activation_distance=CALL_M,
                transition_time=lift.door_width / SLIDING_M_S,
                travel_time=lift.ride,
                call_mode="edge",  # Or someone who stands by the door would hold the car for ever.
            ),
            doorway=lift.pose.xy,
            inward=lift.pose.yaw + math.pi / 2,
            door_width=min(lift.door_width, width),
            depth=depth,
            sides=(-width / 2, width / 2),
        )
        for name in names
    ]
