"""Many worlds in a database on disk. It is an index, which their files can always rebuild."""
