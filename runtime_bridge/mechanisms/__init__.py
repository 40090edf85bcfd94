"""Doors, elevators and all else that has a state while a world runs. Nothing here knows a simulator."""
