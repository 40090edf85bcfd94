"""Rooms and doorways, for formats that have only walls.

`writing.add_rooms` does it all. `plan.find_rooms` only measures, and `naming.room_names` only names.
"""
