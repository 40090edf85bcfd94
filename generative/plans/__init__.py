"""Floor plans: from a programme to the outlines of rooms, their doors and the elevator."""
