"""Rooms and doorways, for formats that have only walls: `plan` finds them, and `writing` adds them."""
