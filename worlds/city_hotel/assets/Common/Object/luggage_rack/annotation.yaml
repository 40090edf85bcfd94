name: luggage_rack
path: Object/luggage_rack
desc: A low stand for a suitcase.
tags: [hotel, against_wall]
face: +x
bounding_box: [[-0.225, 0.225], [-0.35, 0.35], [0.0, 0.5]]
worldgraph:
  format: worldgraph-asset/1
  category: luggage_rack
  synonyms: [luggage stand]
  surfaces: {top: [[-0.225, 0.225], [-0.35, 0.35], [0.5, 1.3]]}
