"""What the server answers. Only `sparql` and `api` are public."""
