"""What each constraint and each spatial fact means. `check` and `place` both judge by `relations`."""
