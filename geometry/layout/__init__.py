"""The typed contents of `world.yaml`. One schema drives reading, canonical writing and the JSON Schema."""
