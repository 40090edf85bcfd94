"""Reading YAML as people save it, with the line of every value, and writing it canonically."""
