"""Other tools' world files, as worlds with a graph.

Each format has a package, whose `reader` turns an `Original` into a `Survey`. `rooms` serves them all.
"""
