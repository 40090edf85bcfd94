"""Holds a world to its vocabularies, its geometry and its own constraints."""
