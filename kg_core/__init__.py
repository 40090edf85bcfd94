"""A world's model, free of file I/O: its graph, derivation rules, queries and checks."""
