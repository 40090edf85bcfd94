name: prep_table
path: Object/prep_table
desc: A steel kitchen table with a shelf below.
tags: [restaurant, lab]
face: +x
bounding_box: [[-0.35, 0.35], [-0.75, 0.75], [0.0, 0.9]]
worldgraph:
  format: worldgraph-asset/1
  category: prep_table
  synonyms: [preparation table]
  surfaces: {top: [[-0.35, 0.35], [-0.75, 0.75], [0.9, 1.7]]}
  use_space: [[[0.35, 1.15], [-0.75, 0.75], [0.0, 1.8]]]
