name: stove
path: Object/stove
desc: A cooker with four rings and an oven.
tags: [home, restaurant, against_wall]
face: +x
bounding_box: [[-0.3, 0.3], [-0.3, 0.3], [0.0, 0.9]]
worldgraph:
  format: worldgraph-asset/1
  category: stove
  synonyms: [cooker, oven, range, cooktop, hob, cooking bench]
  use_space: [[[0.3, 1.1], [-0.3, 0.3], [0.0, 1.8]]]
