name: round_table
path: Object/round_table
desc: A round dining table for four.
tags: [restaurant, home, hotel, office]
face: +x
bounding_box: [[-0.6, 0.6], [-0.6, 0.6], [0.0, 0.75]]
worldgraph:
  format: worldgraph-asset/1
  category: round_table
  surfaces: {top: [[-0.42, 0.42], [-0.42, 0.42], [0.75, 1.55]]}
  use_space:
  - [[0.6, 1.2], [-0.6, 0.6], [0.0, 1.8]]
  - [[-1.2, -0.6], [-0.6, 0.6], [0.0, 1.8]]
  - [[-0.6, 0.6], [-1.2, -0.6], [0.0, 1.8]]
  - [[-0.6, 0.6], [0.6, 1.2], [0.0, 1.8]]
