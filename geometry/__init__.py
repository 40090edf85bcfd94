"""The typed layout and all that is measured on it, in metres and radians. No RDF."""
