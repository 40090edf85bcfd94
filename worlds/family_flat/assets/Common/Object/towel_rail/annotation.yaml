name: towel_rail
path: Object/towel_rail
desc: A rail with a towel.
tags: [home, hotel, wall_mounted]
face: +x
bounding_box: [[-0.04, 0.04], [-0.3, 0.3], [0.0, 0.5]]
worldgraph:
  format: worldgraph-asset/1
  category: towel_rail
  synonyms: [towel rack, towel holder, towel bar, towel]
  elevation: 0.75
