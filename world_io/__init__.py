"""Files to model and back: Arena's formats, Turtle, assets and name resolution."""
