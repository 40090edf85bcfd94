"""Furnishing: `furnish.furnish` is the one step that the rest of the generator calls."""
