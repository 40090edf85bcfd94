"""Rules that derive what contains and connects what. Each rule is one function in `rules.RULES`."""
