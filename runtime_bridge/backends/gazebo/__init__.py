"""Gazebo: a server of our own to run episodes in, and pushing a world into the user's."""
