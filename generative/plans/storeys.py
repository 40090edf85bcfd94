"""Lays every floor out on one shape: its ways, the rooms along them, the entrance and the elevator."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate, combinations
from random import Random

from generative.brief import Family
from generative.plans.bays import JAMBS_M, Bay, Extent, Run, runs_of, snapped
from generative.plans.doors import entrance_width, is_grand, linking_doors, shared_wall
from generative.plans.ends import Ends, draw_ends
from generative.plans.ordering import ordered, widest
from generative.plans.plan import CABIN_GAP_M, Passage, Plan, Shaft, Space, joined
from generative.plans.rows import Row, draw_row
from generative.plans.skeletons import SHORTEST_M, Hall, Shape
from generative.programme import FOYER, Programme, Room
from generative.rectangles import Rect

CABIN_M = 2.0
WIDEST_CABIN_M = 2.8
MOST_STRETCH = 1.7
"""How much wider rooms may be made, for a row to run its line's whole length."""
SMALLEST_FOYER_M = 3.0
DEPTH_SPREAD = (0.8, 1.25)
HALL_STRETCH = 1.25
"""Less, where a hall can take in the rest of the line."""
SLIMMEST_ARM = 0.55
"""The width of that rest, against its depth."""
NO_ENDS = Ends()

Spines = Callable[[int, int], Room]
"""The room that a leg is, by the floor and the leg."""


def lay_out(
    programme: Programme,
    family: Family,
    shape: Shape,
    rows: Sequence[int],
    spines: Spines,
    random: Random,
    ends: Ends = NO_ENDS,
) -> Plan:
    """`rows` are those of the shape that may be used."""
    floors = range(programme.brief.floors)
    runs = [_runs(programme, floor, spines(floor, 0), ends) for floor in floors]
    deep, shallow = _row_depths([bay for floor in runs for run in floor for bay in run], random)
    depths = {row: shallow if row in (1, 3, 4) and len(rows) > 1 else deep for row in rows}
    is_free_hall = isinstance(shape, Hall) and not shape.is_fixed and len(floors) == 1
    bays: dict[int, list[list[Bay]]] = {}
    needs: dict[int, list[Extent]] = {}
    most = [Extent(0, 0)] * shape.rows
    for floor in sorted(floors, key=lambda floor: -sum(bay.area for run in runs[floor] for bay in run)):
        bays[floor] = ordered(programme, runs[floor], shape, depths, most, random)
        if is_free_hall:
            depths |= {i: _row_depths(row, random)[0] for i, row in enumerate(bays[floor]) if row}
        needs[floor] = [_need(row, depths.get(index, 0)) for index, row in enumerate(bays[floor])]
        most = list(map(widest, most, needs[floor]))
    spaces: list[Space] = []
    passages: list[Passage] = []
    for floor in floors:
        # No floor is shorter than one above it, which would hang in the air.
        carried = [widest(*(needs[f][row] for f in floors[floor:])).width for row in range(shape.rows)]
        skeleton = shape.around(
            [
                need if row in shape.rigid else Extent(carried[row], need.depth)
                for row, need in enumerate(most)
            ]
        )
        legs = list(skeleton.legs)
        if len(floors) > 1 and not isinstance(shape, Hall):
            legs[0] = legs[0]._replace(x0=-CABIN_M - 2 * CABIN_GAP_M)
        ways = [Space(spines(floor, index), leg.shape) for index, leg in enumerate(legs)]
        own, joints = list(ways), list(_joints(ways))
        for index, line in enumerate(skeleton.lines):
            row = Row(bays[floor][index], depths.get(index, 0), line)
            if is_under_rooms := any(bays[above][index] for above in floors[floor + 1 :]):
                row = _filled(programme, row, f"{FOYER}_{floor}{'abcdef'[index]}", floor, most[index].depth)
            stretch = HALL_STRETCH if is_free_hall else MOST_STRETCH
            is_sliver = is_free_hall and line.length - row.length < max(
                SMALLEST_FOYER_M, row.depth * SLIMMEST_ARM
            )
            is_stretched = is_under_rooms or is_sliver or row.length * stretch >= line.length
            drawing = draw_row(
                programme, row, line.length if is_stretched else row.length, ways[line.leg].room
            )
            own += drawing.spaces
            joints += drawing.passages
            if is_free_hall and row.bays and not is_stretched:
                own[0] = _enveloping(own[0], row)
        if floor == 0:
            beside = [depths.get(row, 0) if bays[0][row] else 0 for row in (0, 1)]
            drawing = draw_ends(programme, ends, ways[0], (beside[0], beside[1]), random)
            own += drawing.spaces
            joints += drawing.passages
            joints.sort(key=lambda way: not way.is_entrance)
            if not (joints and joints[0].is_entrance):
                joints.insert(0, _entrance(programme, ways[0].room, legs[0], random))
        spaces += own
        passages += [*joints, *linking_doors(programme, own, joints)]
    return Plan(family, tuple(spaces), tuple(passages), _shaft(legs[0]) if len(floors) > 1 else None)


def _runs(programme: Programme, floor: int, spine: Room, ends: Ends) -> list[Run]:
    rooms = [room for room in programme.rooms if room.floor == floor and room not in (spine, *ends)]
    return runs_of(programme, [replace(r, host=None) if r.host == spine.name else r for r in rooms])


def _need(bays: Sequence[Bay], depth: float) -> Extent:
    length = round(sum(bay.extent(depth).width for bay in bays), 3)
    return Extent(length, max((bay.reach(depth) for bay in bays), default=0.0))


def _row_depths(bays: Sequence[Bay], random: Random) -> list[float]:
    """One suits the larger rooms and one the smaller, going by their share of the floor."""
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


def _filled(programme: Programme, row: Row, name: str, floor: int, reach: float) -> Row:
    """A row that carries other rooms runs the whole length: its lobby grows, or it gets an open space."""
    line = row.line
    gap = snapped(line.length - row.length)
    has_lobby = any(bay.room.kind.purpose == "transit" for bay in row.bays)
    is_asked = any(room.type == FOYER for room in programme.brief.rooms)
    if row.length * MOST_STRETCH >= line.length or gap < SMALLEST_FOYER_M or has_lobby or is_asked:
        return row
    foyer = programme.added(FOYER, name, floor).sized(
        round(line.length - row.length, 3), min(row.depth, reach)
    )
    return row._replace(bays=[Bay(foyer, programme.door_width), *row.bays])


def _enveloping(hall: Space, row: Row) -> Space:
    """The hall takes in the rest of a short row, whose rooms then stand in its corner."""
    rest = row.box(row.length, row.line.length, 0, row.bays[-1].extent(row.depth).depth)
    return replace(hall, shape=joined(hall.shape, rest))


def _joints(ways: Sequence[Space]) -> list[Passage]:
    walls = ((a, b, shared_wall(a.shape, b.shape)) for a, b in combinations(ways, 2))
    return [Passage(a.room.name, b.room.name, wall, has_door=False) for a, b, wall in walls if wall]


def _entrance(programme: Programme, room: Room, bar: Rect, random: Random) -> Passage:
    """In the east end: in its middle, or in a small room to one side, which leaves it a wall."""
    width = bar.size[1]
    span = entrance_width(programme, room, width)
    inset = (width - span) / 2
    if inset > JAMBS_M and not room.is_way and not is_grand(programme, room):
        inset = random.choice((JAMBS_M / 2, width - span - JAMBS_M / 2))
    return Passage(room.name, None, ((bar.x1, inset), (bar.x1, inset + span)), is_entrance=True)


def _shaft(bar: Rect) -> Shaft:
    half, middle = min(bar.size[1] - 2 * CABIN_GAP_M, WIDEST_CABIN_M) / 2, bar.centre[1]
    back = bar.x0 + CABIN_GAP_M
    return Shaft(Rect(back, middle - half, back + CABIN_M, middle + half), (back + CABIN_M + 1, middle))
