"""A world as solids, joints and lights that belong to no simulator. Every exporter reads this."""

from runtime_bridge.scene.build import build_scene
from runtime_bridge.scene.elements import Scene

__all__ = ["Scene", "build_scene"]
