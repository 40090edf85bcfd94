"""A corridor between two rows of rooms, with the entrance at one end and the elevator at the other."""

from collections.abc import Sequence
from itertools import accumulate
from random import Random

from generative.brief import HALLWAY
from generative.plans.bays import JAMBS_M, Bay, runs_of, snapped
from generative.plans.ordering import ordered
from generative.plans.plan import Passage, Plan, Shaft, Space
from generative.plans.rows import Row, draw_row
from generative.programme import Programme, Room
from generative.rectangles import Rect

FOYER = "foyer"
CABIN_M = 2.0
WIDEST_CABIN_M = 2.8
CABIN_GAP_M = 0.05
ENTRANCE_M = 1.8
SHORTEST_M = 4.0
MOST_STRETCH = 1.7
"""How much wider rooms may be made, for a row to run the building's whole length."""
SMALLEST_FOYER_M = 3.0
DEPTH_SPREAD = (0.95, 1.1)


def corridor_plan(programme: Programme, random: Random) -> Plan:
    """It suits every programme."""
    floors = range(programme.brief.floors)
    runs = [runs_of(programme, [room for room in programme.rooms if room.floor == f]) for f in floors]
    depths = _row_depths([bay for floor in runs for run in floor for bay in run], random)
    width = programme.brief.corridor_width or max(programme.building.corridor, programme.door_width + 0.4)
    storeys = []
    for floor_runs in runs:
        north, south = ordered(programme, floor_runs, depths, random)
        storeys.append((Row(north, depths[0], width, 1), Row(south, depths[1], 0.0, -1)))
    start = -(CABIN_M + 2 * CABIN_GAP_M) if len(floors) > 1 else 0.0
    spaces, passages = [], []
    for floor, rows in enumerate(storeys):
        # No floor is shorter than one above it, which would hang in the air.
        carried = [row for above in storeys[floor:] for row in above]
        length = max(SHORTEST_M, *(row.length for row in carried))
        hallway = programme.added(HALLWAY, f"{HALLWAY}_{floor}" if len(floors) > 1 else HALLWAY, floor)
        spaces.append(Space(hallway, Rect(start, 0, length, width).shape))
        if floor == 0:
            span = max(programme.door_width, min(ENTRANCE_M, width - JAMBS_M))
            span = min(span, width)
            passages.append(
                Passage(hallway.name, None, ((length, (width - span) / 2), (length, (width + span) / 2)))
            )
        for side, row in enumerate(rows):
            is_under_rooms = any(above[side].bays for above in storeys[floor + 1 :])
            filled = _filled(programme, row, length, hallway) if is_under_rooms else row
            is_stretched = is_under_rooms or row.length * MOST_STRETCH >= length
            drawing = draw_row(programme, filled, length if is_stretched else row.length, hallway)
            spaces += drawing.spaces
            passages += drawing.passages
    half = min(width - 2 * CABIN_GAP_M, WIDEST_CABIN_M) / 2
    cabin = Rect(start + CABIN_GAP_M, width / 2 - half, -CABIN_GAP_M, width / 2 + half)
    return Plan(tuple(spaces), tuple(passages), Shaft(cabin, (1.0, width / 2)) if start else None)


def _row_depths(bays: Sequence[Bay], random: Random) -> list[float]:
    """One row suits the larger rooms and one the smaller, going by their share of the floor."""
    if not bays:
        return [SHORTEST_M, SHORTEST_M]
    bays = sorted(bays, key=lambda bay: bay.best_depth)
    totals = list(accumulate(bay.area / bay.best_depth for bay in bays))
    spread = random.uniform(*DEPTH_SPREAD)
    typical = (
        next(b for b, t in zip(bays, totals, strict=True) if t >= share * totals[-1]) for share in (0.8, 0.35)
    )
    deep, shallow = (
        bay.room.request.length or snapped(max(bay.best_depth * spread, bay.least.depth)) for bay in typical
    )
    # Upstairs, a room that stuck out of its row would hang in the air.
    return [max([deep, *(bay.shallowest for bay in bays if bay.room.floor)]), shallow]


def _filled(programme: Programme, row: Row, length: float, hallway: Room) -> Row:
    """A row that carries other rooms runs the whole length: its lobby grows, or it gets an open space."""
    gap = snapped(length - row.length)
    has_lobby = any(bay.room.kind.purpose == "transit" for bay in row.bays)
    is_asked = any(room.type == FOYER for room in programme.brief.rooms)
    if row.length * MOST_STRETCH >= length or gap < SMALLEST_FOYER_M or has_lobby or is_asked:
        return row
    foyer = programme.added(FOYER, f"{FOYER}_{hallway.floor}{'a' if row.side > 0 else 'b'}", hallway.floor)
    return row._replace(bays=[Bay(foyer.sized(gap, row.depth), programme.door_width), *row.bays])
