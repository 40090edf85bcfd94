"""From a sentence to a world: a typed brief, a floor plan and its furniture."""
