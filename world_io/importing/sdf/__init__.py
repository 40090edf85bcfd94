"""Gazebo's SDF worlds."""
