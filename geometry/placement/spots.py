"""Where an object stands, or might."""

import math

from geometry.assets.asset import FACE_YAW
from geometry.bodies import FLAT_M, HEADROOM_M, Body
from geometry.placement.forms import Block, Form
from geometry.placement.rects import Gap, Rect, disc_separation, separation
from geometry.pose import XY, Pose

LEVEL_M = 1e-3
"""Heights that differ by less are the same."""
THIN_M = 0.02
"""What lies on the floor and is no thicker, such as a rug, can be stood on."""


class Spot(Rect):
    """A thing's footprint, from the height `z` up. The search moves it in place."""

    __slots__ = ("carrier", "form", "is_restless", "is_steady", "name", "shelf", "side", "z")

    def __init__(self, name: str, form: Form, x: float, y: float, z: float, heading: float) -> None:
        super().__init__(x, y, form.hx, form.hy, heading)
        self.name, self.form, self.z = name, form, z
        self.carrier: Spot | None = None
        self.shelf: Rect | None = None
        """What of the carrier its footprint must stay within."""
        self.side: int | None = None
        """Which of its usable sides is kept usable."""
        self.is_steady = False
        """Its heading was chosen for a reason, so it had better slide than turn."""
        self.is_restless = False
        """The usual places have been tried, so suggestions should vary."""

    @classmethod
    def of(cls, body: Body, *, is_exact: bool) -> "Spot":
        pose = body.pose
        form = Form(body.asset, body.thing.scale, pose.roll, pose.pitch, is_exact=is_exact)
        spot = cls(body.name, form, *pose.xy, pose.z - form.origin.z, pose.yaw + FACE_YAW[body.asset.face])
        spot.x, spot.y = spot.point(-form.origin.x, -form.origin.y)
        return spot

    @property
    def top(self) -> float:
        return self.z + self.form.height

    @property
    def is_obstacle(self) -> bool:
        return self.z <= HEADROOM_M and self.z + self.form.height > FLAT_M

    @property
    def is_thin(self) -> bool:
        return self.z + self.form.height <= THIN_M

    @property
    def origin(self) -> XY:
        return self.point(self.form.origin.x, self.form.origin.y)

    @property
    def pose(self) -> Pose:
        return self.form.pose(*self.origin, self.z, self.heading)

    def rect(self, block: Block) -> Rect:
        return Rect(*self.point(block.x, block.y), block.hx, block.hy, self.heading)

    def rests_on(self, other: "Spot") -> bool:
        return self.carrier is not None and (self.carrier is other or self.carrier.rests_on(other))


def collision(a: Spot, b: Spot, clearance: float) -> Gap | None:
    """The gap between two objects, if they share some height and it is under the clearance."""
    if a.z >= b.z + b.form.height - LEVEL_M or b.z >= a.z + a.form.height - LEVEL_M:
        return None
    if (gap := separation(a, b))[0] >= clearance or (not a.carrier and a.is_thin != b.is_thin):
        return None
    if a.carrier and a.carrier is not b.carrier and a.rests_on(b):
        # The stated space above a shelf is free. Any other top may have a part over it or beside it.
        return None if b.form.asset.surfaces else _between_parts(a, b, 0.0, is_b_exact=True)
    if a.form.is_exact or b.form.is_exact:
        return _between_parts(a, b, clearance, is_b_exact=b.form.is_exact)
    return gap


def _between_parts(a: Spot, b: Spot, clearance: float, *, is_b_exact: bool) -> Gap | None:
    worst: Gap = (math.inf, 0.0, 0.0)
    theirs = _solids(b, a, clearance, is_exact=is_b_exact)
    for own, here in _solids(a, b, clearance, is_exact=a.form.is_exact) if theirs else ():
        for other, there in theirs:
            if a.z + own.bottom < b.z + other.top - LEVEL_M and b.z + other.bottom < a.z + own.top - LEVEL_M:
                if own.is_round:
                    gap = disc_separation(here, there, other.is_round)
                elif other.is_round:
                    apart, ux, uy = disc_separation(there, here, False)
                    gap = (apart, -ux, -uy)
                else:
                    gap = separation(here, there)
                worst = min(worst, gap)
    return worst if worst[0] < clearance else None


def _solids(spot: Spot, near: Spot, clearance: float, *, is_exact: bool) -> list[tuple[Block, Rect]]:
    """What one object takes up within the bounding box of another."""
    if not (is_exact and spot.form.parts):
        return [(Block(0.0, 0.0, spot.hx, spot.hy, 0.0, spot.form.height), spot)]
    low, high = near.z - spot.z + LEVEL_M, near.top - spot.z - LEVEL_M
    level = ((part, spot.rect(part)) for part in spot.form.parts if part.top > low and part.bottom < high)
    return [(part, rect) for part, rect in level if separation(rect, near)[0] < clearance]
