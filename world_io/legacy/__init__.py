"""Format 1, which is read by turning its data into that of format 2. Nothing writes it."""
