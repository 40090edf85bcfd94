"""A scene as a USD stage for Isaac Sim. It needs the extra `usd`."""

from runtime_bridge.usd.stage import MAIN_FILE, usd_export

__all__ = ["MAIN_FILE", "usd_export"]
