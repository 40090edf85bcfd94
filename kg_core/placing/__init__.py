"""From a world's graph to placement problems, and from their solutions to layouts that `check` has passed."""
