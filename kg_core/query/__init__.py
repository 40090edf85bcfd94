"""SPARQL over one world or many."""
