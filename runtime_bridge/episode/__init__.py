"""One play of a scenario: its stage, its ticks, and what is measured and recorded."""
