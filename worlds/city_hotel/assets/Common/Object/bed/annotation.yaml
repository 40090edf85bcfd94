name: bed
path: Object/bed
desc: A double bed, its head at the back.
tags: [home, hotel, against_wall]
face: +x
bounding_box: [[-1.05, 1.05], [-0.8, 0.8], [0.0, 1.0]]
worldgraph:
  format: worldgraph-asset/1
  category: bed
  synonyms: [double bed, queen bed, king bed, mattress]
  use_space: [[[-0.35, 1.05], [-1.3, -0.8], [0.0, 1.8]], [[-0.35, 1.05], [0.8, 1.3], [0.0, 1.8]]]
