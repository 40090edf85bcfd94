"""Named places. `world.yaml` has no key for one, so it is an object: a mark on the floor."""

from geometry.assets.asset import Asset, Box, Part

PLACE_MODEL = "named_place"


def place_marker() -> Asset:
    disc = Box((-0.1, -0.1, 0.0), (0.1, 0.1, 0.002))
    return Asset(disc, (Part("cylinder", disc, (0.1, 0.5, 0.9)),), category=PLACE_MODEL, tags=("flat",))
