"""The ground, the patches of floor on it, and ceilings."""

from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.assets.matching import match_kind
from geometry.bodies import FLAT_M, HEADROOM_M
from world_io.importing.rooms.faces import is_sliver, polygons
from world_io.importing.rooms.naming import Hint, name_in
from world_io.importing.sdf.panels import STEP_M
from world_io.importing.sdf.solids import LEVEL_RAD, Solid, sides

SMALLEST_GROUND_M2 = 9.0
SMALLEST_CEILING_M2 = 4.0
RESTING_M = 0.05
THICKEST_FLOORING_M = 0.1 + 1e-6
"""A wide slab that is laid on the ground, between or under the walls, is floor up to this height."""
LARGEST_LOOSE_M = 1.0
MARGIN_M = 0.02
APRON_M = 3.0
"""How far open ground reaches beyond what stands on it."""
BARE_GROUND = shapely.box(-10, -10, 10, 10)


def ground_height(solids: Sequence[Solid]) -> float:
    """The lowest of the wide, level surfaces on which a good share of the things stand."""
    colliding = [solid for solid in solids if solid.collides]
    tops = {round(solid.top, 4) for solid in colliding if _is_slab(solid, SMALLEST_GROUND_M2)}
    # The ground plane is often an include that is not at hand. It comes before an upper floor.
    heights = sorted({*tops, 0.0}, key=lambda top: (top >= HEADROOM_M, top not in tops, top))
    bottoms = [solid.bottom for solid in colliding if not _is_slab(solid, SMALLEST_GROUND_M2)]
    borne = {top: sum(abs(bottom - top) <= RESTING_M for bottom in bottoms) for top in heights}
    return next(top for top, count in borne.items() if 4 * count >= max(borne.values()))


def is_floor(solid: Solid) -> bool:
    """Or a marking on it. A rug that is called one is an object, and so is what is small and loose."""
    if solid.top > 0 and match_kind(solid.model.called):
        return False
    if solid.top <= THICKEST_FLOORING_M and _is_slab(solid, SMALLEST_GROUND_M2):
        return True
    is_loose = solid.top > 0 and not solid.model.is_static and sides(solid.footprint)[1] < LARGEST_LOOSE_M
    return solid.top <= FLAT_M and not is_loose


def is_ceiling(solid: Solid) -> bool:
    return solid.bottom >= HEADROOM_M - RESTING_M and _is_slab(solid, SMALLEST_CEILING_M2)


def is_upstairs(spot: BaseGeometry, height: float, ceilings: Sequence[Solid]) -> bool:
    """On a ceiling or above one. A wall stands on its very edge."""
    return any(height >= own.top - RESTING_M and own.footprint.dwithin(spot, STEP_M) for own in ceilings)


def floor_hints(floors: Sequence[Solid]) -> list[Hint]:
    return [
        Hint(name, floor.footprint, "room" if floor.node.id and name == floor.node.called else "floor")
        for floor in floors
        if floor.footprint.area
        for name in dict.fromkeys(floor.names[:3])
    ]


def named_floors(hints: Sequence[Hint], walled: Sequence[shapely.Polygon]) -> list[shapely.Polygon]:
    """A patch that is called by a room's name marks that room out, unless it lies under a whole building."""
    rooms = shapely.STRtree([room.buffer(MARGIN_M) for room in walled])
    patches = dict.fromkeys(hint.shape for hint in hints if hint.kind in ("room", "floor") and name_in(hint))
    parts = (part for patch in patches for part in polygons(patch) if not is_sliver(part))
    return [part for part in parts if not len(rooms.query(part, "contains"))]


def open_ground(rooms: Sequence[shapely.Polygon], used: Sequence[BaseGeometry]) -> shapely.Polygon:
    """For a world in which things stand outside every room."""
    if not used and not rooms:
        return BARE_GROUND
    whole = shapely.oriented_envelope(shapely.GeometryCollection([*rooms, *used]))
    return whole.buffer(APRON_M, cap_style="square", join_style="mitre")


def _is_slab(solid: Solid, least_area: float) -> bool:
    if solid.tilt >= LEVEL_RAD or solid.footprint.area < least_area:
        return False
    return solid.top - solid.bottom <= (sides(solid.footprint)[0] / 2 if solid.is_box else 0.5)
