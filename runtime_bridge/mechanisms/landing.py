"""Where riders stand in the cabin that they arrive in."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np

from geometry.layout.mechanisms import Elevator
from geometry.pose import XY
from runtime_bridge.state import Agents

WALL_GAP_M = 0.025
SPOTS_A_SIDE = 15
SLACK_M = 0.05
"""How much closer than they stood, or than touching, fellow riders may be put."""


def places(
    riders: Sequence[int], present: Sequence[int], agents: Agents, source: Elevator, destination: Elevator
) -> dict[int, XY]:
    """Each rider keeps its place in the cabin, or takes the nearest free one, or is left out."""
    found: dict[int, XY] = {}
    xy, radius = agents.xy.tolist(), agents.radius.tolist()
    for row in riders:
        taken = [(xy[other], radius[row] + radius[other]) for other in present] + [
            (spot, min(radius[row] + radius[other], math.dist(xy[row], xy[other])) - SLACK_M)
            for other, spot in found.items()
        ]
        offset = (xy[row][0] - source.position.x, xy[row][1] - source.position.y)
        for spot in _spots(offset, radius[row], destination):
            if all(math.dist(spot, centre) >= least for centre, least in taken):
                found[row] = spot
                break
    return found


def _spots(offset: XY, radius: float, cabin: Elevator) -> Iterator[XY]:
    x, y = cabin.position.xy
    east, north = (max(side / 2 - radius - WALL_GAP_M, 0.0) for side in cabin.size[:2])
    kept = (x + max(-east, min(east, offset[0])), y + max(-north, min(north, offset[1])))
    yield kept
    shares = np.linspace(-1, 1, SPOTS_A_SIDE).tolist()
    grid = ((x + a * east, y + b * north) for a, b in product(shares, shares))
    yield from sorted(grid, key=lambda spot: math.dist(spot, kept))
