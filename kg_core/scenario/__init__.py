"""The typed contents of `scenario.yaml`, and what its names and positions mean in a world."""
