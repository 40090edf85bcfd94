name: washbasin
path: Object/washbasin
desc: A hand basin on a pedestal.
tags: [home, hotel, hospital, office, school, restaurant, against_wall]
face: +x
bounding_box: [[-0.225, 0.225], [-0.275, 0.275], [0.0, 0.98]]
worldgraph:
  format: worldgraph-asset/1
  category: washbasin
  synonyms: [basin, bathroom sink, hand sink, washstand, vanity]
  use_space: [[[0.225, 0.825], [-0.275, 0.275], [0.0, 1.8]]]
