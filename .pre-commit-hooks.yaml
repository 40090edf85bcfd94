- id: worldgraph-check
  name: worldgraph check
  description: Hold every world in the repository to its vocabularies, geometry and constraints.
  entry: worldgraph check
  language: python
  # A change to one file can break a world that links it, so all the worlds are checked.
  args: [.]
  pass_filenames: false
  files: (\.(ya?ml|ttl)|scenario\.json|worldgraph\.toml)$
