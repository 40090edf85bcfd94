"""Nav2 and ROS occupancy maps: from cells to outlines, from outlines to rooms."""
