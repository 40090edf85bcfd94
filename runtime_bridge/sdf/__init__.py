"""A scene as a Gazebo world."""

from runtime_bridge.sdf.folder import MAIN_FILE, sdf_files

__all__ = ["MAIN_FILE", "sdf_files"]
