"""A map's YAML file, as `map_server` reads it."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, PlainValidator

from geometry.layout.scalars import Name, Number, Positive, as_flag, as_integer, as_number, describe, within
from geometry.pose import Pose
from world_io.importing.open_records import OpenRecord

FINEST_M, COARSEST_M = 0.001, 2.0


def _as_origin(raw: object) -> Pose:
    if not isinstance(raw, list) or len(raw) != 3:
        found = f"{len(raw)} values" if isinstance(raw, list) else describe(raw)
        raise ValueError(f"Expected [x, y, yaw], found {found}.")
    # `map_saver` has been known to write a yaw of -nan, which ROS takes as no turn.
    has_yaw = str(raw[2]).lstrip("-.").lower() != "nan"
    return Pose(as_number(raw[0]), as_number(raw[1]), yaw=as_number(raw[2]) if has_yaw else 0.0)


def _as_switch(raw: object) -> bool:
    for read in (as_flag, as_integer):
        try:
            return bool(read(raw))
        except ValueError:
            continue
    raise ValueError(f"Expected 0, 1, true or false, found {describe(raw)}.")


class Description(OpenRecord):
    image: Name
    resolution: Annotated[Positive, within(FINEST_M, COARSEST_M)]
    origin: Annotated[Pose, PlainValidator(_as_origin)] = Pose()
    """Of the image's lower left corner."""
    negate: Annotated[bool, PlainValidator(_as_switch)] = False
    occupied_thresh: Annotated[Number, within(0, 1)] = 0.65
    free_thresh: Annotated[Number, within(0, 1)] = 0.196
    mode: Annotated[Literal["trinary", "scale", "raw"], BeforeValidator(lambda raw: str(raw).lower())] = (
        "trinary"
    )
