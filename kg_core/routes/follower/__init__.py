"""Follows directions with nothing but the text, a start pose and eyes.

It imports nothing of the planner, of its paths or of the graph, and never learns the name of a room.
"""
