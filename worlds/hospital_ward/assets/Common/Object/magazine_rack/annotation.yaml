name: magazine_rack
path: Object/magazine_rack
desc: A stepped rack of magazines.
tags: [library, hospital, shop, against_wall]
face: +x
bounding_box: [[-0.18, 0.18], [-0.4, 0.4], [0.0, 1.3]]
worldgraph:
  format: worldgraph-asset/1
  category: magazine_rack
  synonyms: [newspaper rack, brochure stand, magazine stand]
  use_space: [[[0.18, 0.78], [-0.4, 0.4], [0.0, 1.8]]]
