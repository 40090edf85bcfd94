"""One object standing on another."""

import shapely

from geometry.bodies import Body
from geometry.penetration import Prism, prisms, solids
from geometry.topology import TOLERANCE_M
from kg_core.constraints.claim import Claim, UnmeasurableError, Verdict
from kg_core.constraints.distances import judged
from kg_core.constraints.place import ESTIMATE_DOUBT
from kg_core.constraints.rooms import on_other_levels
from kg_core.constraints.scene import Scene
from kg_core.prose import show_length

RESTING_M = 0.05


def on_top(scene: Scene, claim: Claim) -> Verdict:
    """Its centre is over the other, and its bottom at the height of a top there."""
    a, b = map(scene.outline, claim.scope)
    if a.body is None or b.body is None:
        raise UnmeasurableError("only objects stand on one another")
    if verdict := on_other_levels(a, b):
        return verdict
    centre = shapely.Point(a.centre)
    if (outside := b.shape.distance(centre)) > TOLERANCE_M:
        because = f"the centre of {a.entity} lies {show_length(outside)} outside {b.entity}"
        return judged(outside, b.doubt, because, a.position)
    bottom = a.body.heights[0]
    top = min(_tops(b.body, centre), key=lambda height: abs(height - bottom))
    because = f"the bottom of {a.entity} is {show_length(bottom)} up, and the top under it {show_length(top)}"
    doubt = ESTIMATE_DOUBT * (b.body.heights[1] - b.body.heights[0]) if b.body.asset.estimated else 0.0
    return judged(abs(bottom - top) - RESTING_M, doubt, because, a.position)


def _tops(body: Body, point: shapely.Point) -> list[float]:
    """The heights at which something could rest at a point: on a shelf, or on the highest part there."""

    def is_under(solid: Prism) -> bool:
        return solid.outline.distance(point) <= TOLERANCE_M

    shelves = filter(is_under, prisms(body, body.asset.surfaces))
    parts = [solid.heights[1] for solid in solids(body) if is_under(solid)]
    return [*(shelf.heights[0] for shelf in shelves), max(parts, default=body.heights[1])]
