"""The objects that worlds can name, and how to add your own.

>>> from worldgraph import assets
>>> assets.registry().tagged("graspable", "food").pick(seed=7) in assets.registry()
True
>>> box = assets.Box((-0.02, -0.02, 0), (0.02, 0.02, 0.04))
>>> cube = assets.Asset(box, (assets.Part("box", box, (1, 0, 0)),), physics=assets.Physics("rigid", 0.05))
>>> with assets.using({"red_cube": cube}) as registry:
...     "red_cube" in registry
True
"""

from geometry.assets.asset import Asset, Box, Joint, Part, Surface
from geometry.assets.physics import Physics
from geometry.assets.registry import Registry
from world_io.assets.registration import current_registry as registry
from world_io.assets.registration import read_folder, using

__all__ = [
    "Asset",
    "Box",
    "Joint",
    "Part",
    "Physics",
    "Registry",
    "Surface",
    "read_folder",
    "registry",
    "using",
]
