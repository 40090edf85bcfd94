"""Other tools' world files, as worlds with a graph."""
