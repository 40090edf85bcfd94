"""From a world to a simulator: one neutral scene and its exporters."""
