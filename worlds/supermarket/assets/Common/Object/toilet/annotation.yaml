name: toilet
path: Object/toilet
desc: A toilet with a cistern.
tags: [home, hotel, hospital, office, school, restaurant, against_wall]
face: +x
bounding_box: [[-0.35, 0.35], [-0.2, 0.2], [0.0, 0.8]]
worldgraph:
  format: worldgraph-asset/1
  category: toilet
  synonyms: [wc, lavatory, toilet bowl, toilet seat, water closet]
  use_space: [[[0.35, 0.95], [-0.2, 0.2], [0.0, 1.8]]]
