name: sideboard
path: Object/sideboard
desc: A long, low cupboard for a dining room.
tags: [home, restaurant, office, against_wall]
face: +x
bounding_box: [[-0.225, 0.225], [-0.8, 0.8], [0.0, 0.8]]
worldgraph:
  format: worldgraph-asset/1
  category: sideboard
  synonyms: [credenza, buffet cabinet]
  surfaces: {top: [[-0.225, 0.225], [-0.8, 0.8], [0.8, 1.6]]}
  use_space: [[[0.225, 0.925], [-0.8, 0.8], [0.0, 1.8]]]
