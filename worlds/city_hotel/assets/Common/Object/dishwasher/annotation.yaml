name: dishwasher
path: Object/dishwasher
desc: A dishwasher of worktop height.
tags: [home, restaurant, against_wall]
face: +x
bounding_box: [[-0.3, 0.3], [-0.3, 0.3], [0.0, 0.85]]
worldgraph:
  format: worldgraph-asset/1
  category: dishwasher
  surfaces: {top: [[-0.3, 0.3], [-0.3, 0.3], [0.85, 1.65]]}
  use_space: [[[0.3, 1.1], [-0.3, 0.3], [0.0, 1.8]]]
