"""Turns a planned way into what a walker is told."""
