"""The built-in planner: `planner.read_brief` reads ordinary English, with no model and no network."""
