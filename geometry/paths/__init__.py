"""Short paths round walls and furniture, and what can be seen from where. Start at `site_paths.SitePaths`."""
