name: cafe_table
path: Object/cafe_table
desc: A small round table for two.
tags: [restaurant, terminal, hotel, office]
face: +x
bounding_box: [[-0.35, 0.35], [-0.35, 0.35], [0.0, 0.75]]
worldgraph:
  format: worldgraph-asset/1
  category: cafe_table
  synonyms: [bistro table, coffee shop table]
  surfaces: {top: [[-0.245, 0.245], [-0.245, 0.245], [0.75, 1.55]]}
  use_space: [[[0.35, 0.95], [-0.35, 0.35], [0.0, 1.8]], [[-0.95, -0.35], [-0.35, 0.35], [0.0, 1.8]]]
