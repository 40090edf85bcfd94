"""Holds the graph, the layout and the scenarios to the geometry."""
