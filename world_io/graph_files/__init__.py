"""A world's stated graph on disk: `kg.ttl`, or Arena's `kg.yaml`."""
