"""Changes to a world that exists: what is asked, what it means there, and what must be kept."""
