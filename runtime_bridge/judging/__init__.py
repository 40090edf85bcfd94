"""Whether atoms hold, and whether conditions are met. A verdict is true, false, or None if unknown."""
