"""Much work of one kind, in this process, in several or on a cluster, with the same results."""
