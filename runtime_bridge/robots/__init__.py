"""The robots of a run: what they are, what they are asked to do, and a driver that does it."""
