"""Outside assets that a lock file pins by version, licence and digest."""
