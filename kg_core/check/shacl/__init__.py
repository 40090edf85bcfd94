"""Validation against the SHACL shapes of the packages in use."""
