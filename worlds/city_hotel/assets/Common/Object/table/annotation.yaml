name: table
path: Object/table
desc: A dining table for four to six.
tags: [home, restaurant, office, school, library, hotel]
face: +x
bounding_box: [[-0.45, 0.45], [-0.8, 0.8], [0.0, 0.75]]
worldgraph:
  format: worldgraph-asset/1
  category: table
  synonyms: [dining table]
  surfaces: {top: [[-0.45, 0.45], [-0.8, 0.8], [0.75, 1.55]]}
  use_space: [[[0.45, 1.05], [-0.8, 0.8], [0.0, 1.8]], [[-1.05, -0.45], [-0.8, 0.8], [0.0, 1.8]]]
