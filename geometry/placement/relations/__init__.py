"""What the solver can be asked to achieve. Each relation knows the least move that would make it hold."""
