"""Finds the way: over the graph from room to room, and round the furniture within each."""
