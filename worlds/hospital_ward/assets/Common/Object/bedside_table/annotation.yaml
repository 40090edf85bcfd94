name: bedside_table
path: Object/bedside_table
desc: A small chest that stands beside a bed.
tags: [home, hotel, hospital, against_wall]
face: +x
bounding_box: [[-0.2, 0.2], [-0.225, 0.225], [0.0, 0.55]]
worldgraph:
  format: worldgraph-asset/1
  category: bedside_table
  synonyms: [night table, night stand, bedside cabinet, bedside locker, bed table]
  surfaces: {top: [[-0.2, 0.2], [-0.225, 0.225], [0.55, 1.35]]}
