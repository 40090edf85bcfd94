"""Layouts of the Kachaka robot's simulator."""
