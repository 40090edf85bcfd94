"""The constraints of the package `brief`, which name rooms by their type and objects by their kind."""
