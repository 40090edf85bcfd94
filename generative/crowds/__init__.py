"""Scenarios from text: a planner reads a brief, and the world's graph and free floor decide the rest."""
