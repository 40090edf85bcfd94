"""Kinematic people who know no simulator. Start at `crowd.Crowd`."""
