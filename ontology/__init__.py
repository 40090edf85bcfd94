"""The vocabulary packages: RDFS terms with their SHACL shapes."""
