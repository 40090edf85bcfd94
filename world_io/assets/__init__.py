"""Asset folders: finding them, reading them, and writing those that a world uses."""
