name: wardrobe
path: Object/wardrobe
desc: A two-door wardrobe.
tags: [home, hotel, against_wall]
face: +x
bounding_box: [[-0.3, 0.3], [-0.6, 0.6], [0.0, 2.0]]
worldgraph:
  format: worldgraph-asset/1
  category: wardrobe
  synonyms: [closet, armoire]
  use_space: [[[0.3, 1.0], [-0.6, 0.6], [0.0, 1.8]]]
