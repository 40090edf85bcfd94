"""Where a set might go, best first."""

import math
from collections.abc import Callable, Iterator, Mapping
from itertools import chain, product
from random import Random

import shapely

from generative.furnishing.floor import SET_GAP_M, WALL_GAP_M, Floor, Wall
from generative.furnishing.sets import FurnitureSet
from generative.knowledge.kinds import Where
from generative.rectangles import Rect, Spot
from geometry.assets.kinds import catalogue
from geometry.pose import XY

STEP_M = 0.1
MOST_STEPS_A_WALL = 60
LARGE_M2 = 2.5
WALKWAY_M = 0.85
AISLE_M = 1.3
GRIDS_TRIED = 10
APRON_M = 1.2
RUN_M = 9.0
"""Shelves break for a cross aisle after about this length."""
NUDGES_M = (0.0, 0.2, -0.2, 0.4, -0.4, 0.7, -0.7)

Strategy = Callable[[Floor, FurnitureSet, int, Random], Iterator[Spot]]
"""The number is how many such sets are wanted."""


def _along(wall: Wall, furniture: FurnitureSet) -> Iterator[tuple[Spot, float]]:
    """Each place with its back to the wall, and how far that is from the nearer end of the wall."""
    reach = furniture.reach
    first, last = WALL_GAP_M + reach.y1, wall.length - WALL_GAP_M + reach.y0
    if last >= first:
        steps = min(2 * math.ceil((last - first) / STEP_M / 2), MOST_STEPS_A_WALL) or 1
        for along in (first + (last - first) * step / steps for step in range(steps + 1)):
            yield wall.at(along, WALL_GAP_M - reach.x0), min(along - first, last - along)


def _at_walls(floor: Floor, furniture: FurnitureSet) -> Iterator[Spot]:
    return (spot for wall in floor.walls for spot, _ in _along(wall, furniture))


def _from_doors(floor: Floor, spot: Spot) -> float:
    return min((math.dist(spot[:2], way.centre) for way in floor.ways), default=0.0)


def _has_door(floor: Floor, wall: Wall) -> bool:
    line = Rect.around(wall.at(0.1, -0.1)[:2], wall.at(wall.length - 0.1, 0.1)[:2])
    return any(line.overlaps(way.grown(0.01)) for way in floor.ways)


def at_wall(floor: Floor, furniture: FurnitureSet, count: int, random: Random) -> Iterator[Spot]:
    """Large sets are spaced evenly. Others fill a wall from its ends, which leaves the most space."""
    is_large = math.prod(furniture.body.size) > LARGE_M2
    if is_large and count > 1 and len(furniture.pieces) > 1:
        yield from _evenly(floor, furniture, count)
    is_centred = count == 1 and is_large and not floor.bodies
    scored = []
    for wall in floor.walls:
        liking = random.uniform(0, 1) - 2 * _has_door(floor, wall) + (0 if is_centred else wall.length / 4)
        for spot, inset in _along(wall, furniture):
            position = min(inset, 1.5) if is_centred else -0.1 * inset
            scored.append((liking + position + 0.15 * _from_doors(floor, spot), spot))
    yield from (spot for _, spot in sorted(scored, reverse=True))


def _evenly(floor: Floor, furniture: FurnitureSet, count: int) -> Iterator[Spot]:
    """Along the longest wall without a door and then across from it, as the beds of a ward stand."""
    reach = furniture.reach
    walls = sorted(floor.walls, key=lambda wall: (_has_door(floor, wall), -round(wall.length, 1)))
    for wall in sorted(walls, key=lambda wall: (wall.start.turns - walls[0].start.turns) % 2):
        fitting = min(count, int((wall.length - 2 * WALL_GAP_M) / (reach.size[1] + WALL_GAP_M)))
        for index in range(fitting):
            yield wall.at(wall.length * (index + 0.5) / fitting + reach.centre[1], WALL_GAP_M - reach.x0)
        count -= fitting


def in_line(floor: Floor, furniture: FurnitureSet, count: int, random: Random) -> Iterator[Spot]:
    """Side by side from the end of a wall, as stalls and lockers stand. The longest line comes first."""
    reach, lines = furniture.reach, []
    pitch = reach.size[1] + 2 * SET_GAP_M
    for wall in floor.walls:
        steps = [WALL_GAP_M + pitch * index for index in range(int((wall.length - WALL_GAP_M) / pitch))]
        for alongs in ([s + reach.y1 for s in steps], [wall.length - s + reach.y0 for s in steps]):
            spots = (wall.at(along, WALL_GAP_M - reach.x0) for along in alongs)
            if line := [spot for spot in spots if floor.has_space(furniture, spot)]:
                lines.append(line)
    lines.sort(key=lambda line: (-min(len(line), count), -_from_doors(floor, line[0])))
    return (spot for line in lines for spot in line)


def in_corner(floor: Floor, furniture: FurnitureSet, count: int, random: Random) -> Iterator[Spot]:
    """The furthest from the doors first."""
    spots = []
    for wall in floor.walls:
        along = [spot for spot, _ in _along(wall, furniture)]
        for spot, beyond in zip(along[:1] + along[-1:], (-STEP_M, wall.length + STEP_M), strict=False):
            if not shapely.contains_xy(floor.shape, *wall.at(beyond, STEP_M)[:2]):
                spots.append(spot)
    return iter(sorted(spots, key=lambda spot: -_from_doors(floor, spot)))


def by_entry(floor: Floor, furniture: FurnitureSet, count: int, random: Random) -> Iterator[Spot]:
    return iter(
        sorted(_at_walls(floor, furniture), key=lambda spot: math.dist(spot[:2], floor.ways[0].centre))
    )


def greeting(floor: Floor, furniture: FurnitureSet, count: int, random: Random) -> Iterator[Spot]:
    """Looking at whoever comes in, as a reception desk does."""
    door = floor.ways[0].centre
    return iter(sorted(_at_walls(floor, furniture), key=lambda spot: _askance(spot[:2], spot.heading, door)))


def across(floor: Floor, furniture: FurnitureSet, count: int, random: Random) -> Iterator[Spot]:
    """Where the room's largest pieces look, as a television is from a bed or a sofa."""
    if not floor.bodies:
        return at_wall(floor, furniture, count, random)
    largest = max(floor.bodies.values(), key=lambda body: body.footprint.area)
    eyes = [(body.pose.xy, body.heading) for body in floor.bodies.values() if body.asset is largest.asset]

    def askance(spot: Spot) -> float:
        return max(_askance(xy, to, spot[:2]) + _askance(spot[:2], spot.heading, xy) for xy, to in eyes)

    return iter(sorted(_at_walls(floor, furniture), key=askance))


def _askance(eye: XY, heading: float, target: XY) -> float:
    return abs(math.remainder(math.atan2(target[1] - eye[1], target[0] - eye[0]) - heading, math.tau))


def front_wall(floor: Floor) -> Wall:
    """The wall that rows face: one without a door, and far from them."""
    longest = max(wall.length for wall in floor.walls)
    walls = [wall for wall in floor.walls if wall.length > longest / 3]
    return min(
        walls,
        key=lambda w: (_has_door(floor, w), round(w.length, 1), -_from_doors(floor, w.at(w.length / 2, 0))),
    )


def at_front(floor: Floor, furniture: FurnitureSet, count: int, random: Random) -> Iterator[Spot]:
    return (spot for spot, _ in sorted(_along(front_wall(floor), furniture), key=lambda place: -place[1]))


def in_centre(floor: Floor, furniture: FurnitureSet, count: int, random: Random) -> Iterator[Spot]:
    if count > 1:
        yield from in_rows(floor, furniture, count, random)
        return
    width, depth = Rect(*floor.shape.bounds).size
    lengthwise = int((width > depth) == (furniture.body.size[1] > furniture.body.size[0]))
    middle = floor.shape.centroid
    for turns in (lengthwise, 1 - lengthwise):
        for dx, dy in sorted(product(NUDGES_M, repeat=2), key=lambda nudge: math.hypot(*nudge)):
            yield Spot(middle.x + dx, middle.y + dy, turns)


def _frame(floor: Floor, turns: int) -> tuple[Spot, float, float]:
    """The room's middle with a heading, and its size along and across that heading."""
    bounds = Rect(*floor.shape.bounds)
    depth, width = bounds.size[:: -1 if turns % 2 else 1]
    return Spot(*bounds.centre, turns), depth, width


def in_rows(floor: Floor, furniture: FurnitureSet, count: int, random: Random) -> Iterator[Spot]:
    """The most even grid that holds them, with those who sit there looking at the front wall."""
    middle, depth, width = _frame(floor, front_wall(floor).start.turns)
    seats = [piece.spot.turns for piece in furniture.pieces if "seat" in catalogue()[piece.kind].tags]
    facing = Spot(turns=2 * (seats[:1] == [0]))
    aprons = (APRON_M, 0.0) if len(set(seats)) == 1 else (0.0, APRON_M)
    body = facing.rect(furniture.body)
    most_rows, most_columns = (
        max(1, int((room - WALKWAY_M) / (own + WALKWAY_M)))
        for room, own in zip((depth, width), body.size, strict=True)
    )

    def grid(rows: int, columns: int, apron: float = 0.0) -> list[Spot]:
        """It leaves as much of the apron free at the front as it can spare."""
        apron = min(apron, max(depth - WALKWAY_M - rows * (body.size[0] + WALKWAY_M), 0))
        xs = [x + apron / 2 for x in _spread(depth - apron, body.size[0], rows)]
        ys = _spread(width, body.size[1], columns)
        cells = (Spot(x - body.centre[0], y - body.centre[1], facing.turns) for x, y in product(xs, ys))
        return [spot for spot in map(middle.spot, cells) if floor.has_space(furniture, spot)]

    def misfit(shape: tuple[int, int]) -> float:
        """Its cells, counted dearer the further they are from square."""
        return math.log(math.prod(shape)) + abs(math.log(depth / shape[0] * shape[1] / width)) / 4

    shapes = sorted(product(range(1, most_rows + 1), range(1, most_columns + 1)), key=misfit)
    # In a room that is no rectangle, some of the grid lies outside.
    cells = int(count * depth * width / floor.shape.area + 1e-6)
    enough = [shape for shape in shapes if math.prod(shape) >= cells][:GRIDS_TRIED]
    grids = (grid(*shape, apron) for shape in enough for apron in aprons)
    yield from next((spots for spots in grids if len(spots) >= count), None) or grid(most_rows, most_columns)


def _spread(room: float, own: float, count: int) -> list[float]:
    """Centres about 0 with equal gaps, the walls included."""
    pitch = own + (room - count * own) / (count + 1)
    return [(index - (count - 1) / 2) * pitch for index in range(count)]


def in_aisles(floor: Floor, furniture: FurnitureSet, count: int, random: Random) -> Iterator[Spot]:
    """Runs of shelves back to back along the room's length, with aisles between and around them."""
    across, along = Rect(*floor.shape.bounds).size
    middle, depth, width = _frame(floor, int(across > along))
    thickness, pitch = (side + 0.03 for side in furniture.body.size)
    aisle = max(AISLE_M, furniture.reach.x1 - furniture.body.x1 + 0.1)
    runs = int((depth - aisle) / (2 * thickness + aisle))
    units = int((width - 2 * AISLE_M) / pitch)
    blocks = math.ceil(units * pitch / RUN_M)
    if runs < 1 or units < 1:
        return
    units = min(
        int((width - (blocks + 1) * AISLE_M) / pitch / blocks), math.ceil(count / (2 * runs * blocks))
    )
    for x, y in product(_spread(depth, 2 * thickness, runs), _spread(width, units * pitch, blocks)):
        alongs = (y + (unit - (units - 1) / 2) * pitch for unit in range(units))
        pairs = (
            [middle.spot(Spot(x + s * thickness / 2, along, 1 - s)) for s in (1, -1)] for along in alongs
        )
        # Half a pair, or one pair left of a long run, would look dropped there.
        run = [pair for pair in pairs if all(floor.has_space(furniture, spot) for spot in pair)]
        if len(run) > (units > 2):
            yield from chain(*run)


STRATEGIES: Mapping[Where, Strategy] = {
    "wall": at_wall,
    "line": in_line,
    "corner": in_corner,
    "front": at_front,
    "greeting": greeting,
    "across": across,
    "entry": by_entry,
    "centre": in_centre,
    "rows": in_rows,
    "aisles": in_aisles,
}
