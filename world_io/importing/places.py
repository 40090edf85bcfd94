"""Named places. `world.yaml` has no key for one, so it is an object: a mark on the floor."""

from geometry.assets.asset import NAMED_PLACE, Asset, Box, Part


def place_marker() -> Asset:
    disc = Box((-0.1, -0.1, 0.0), (0.1, 0.1, 0.002))
    parts = (Part("cylinder", disc, (0.1, 0.5, 0.9)),)
    return Asset(disc, parts, category=NAMED_PLACE, tags=("flat",), annotated=False)
