"""A world written in another unit than metres, which is otherwise sound in every part."""

from collections.abc import Iterator

from kg_core.check.geometric.fault import fault
from kg_core.constraints.scene import Scene
from kg_core.findings import Finding

WIDEST_ZONE_M = 2000.0
WIDEST_USUAL_DOOR_M = 30.0
"""A hangar has a wider one, but not as most of its doors."""
_MEND = "Lengths are in metres. If these are millimetres or centimetres, divide them all."


def implausible_size(scene: Scene) -> Iterator[Finding]:
    """At most one finding, since the cause is one."""
    layout = scene.model.layout
    doors = sorted(layout.doors, key=lambda door: door.opening_width)
    if doors and (usual := doors[(len(doors) - 1) // 2]).opening_width > WIDEST_USUAL_DOOR_M:
        message = (
            f"door:{usual.name} is {usual.opening_width:,.0f} m wide, and most doors are at least as wide."
        )
        yield fault(scene.model, usual, "implausible-size", message, _MEND, None)
        return
    for zone in layout.floor_zones:
        west, south, east, north = zone.shape.bounds
        if (across := max(east - west, north - south)) > WIDEST_ZONE_M:
            message = f"room:{zone.name} is {across:,.0f} m across."
            yield fault(scene.model, zone, "implausible-size", message, _MEND, None)
            return
