"""What objects look like: the built-in catalogue, and matching foreign model names to it."""
