"""Open-RMF buildings, as its traffic editor saves them."""
