"""NAV@r: how much of the floor a robot of radius r can reach."""
