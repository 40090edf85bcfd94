"""Example worlds. Data only."""
