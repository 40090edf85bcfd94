name: kitchen_counter
path: Object/kitchen_counter
desc: A run of kitchen cupboards under a worktop.
tags: [home, restaurant, office, against_wall]
face: +x
bounding_box: [[-0.3, 0.3], [-0.6, 0.6], [0.0, 0.9]]
worldgraph:
  format: worldgraph-asset/1
  category: kitchen_counter
  synonyms: [countertop, worktop, base cabinet, kitchen cabinet, kitchen unit]
  surfaces: {top: [[-0.3, 0.3], [-0.6, 0.6], [0.9, 1.7]]}
  use_space: [[[0.3, 1.1], [-0.6, 0.6], [0.0, 1.8]]]
