name: dresser
path: Object/dresser
desc: A chest of three wide drawers.
tags: [home, hotel, against_wall]
face: +x
bounding_box: [[-0.24, 0.24], [-0.6, 0.6], [0.0, 0.85]]
worldgraph:
  format: worldgraph-asset/1
  category: dresser
  synonyms: [chest of drawers, drawer, commode, bureau]
  surfaces: {top: [[-0.24, 0.24], [-0.6, 0.6], [0.85, 1.65]]}
  use_space: [[[0.24, 0.94], [-0.6, 0.6], [0.0, 1.8]]]
