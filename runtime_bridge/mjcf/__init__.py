"""A scene as a MuJoCo model."""

from runtime_bridge.mjcf.document import MAIN_FILE, mjcf_files

__all__ = ["MAIN_FILE", "mjcf_files"]
