name: fridge
path: Object/fridge
desc: A refrigerator over a freezer.
tags: [home, restaurant, office, lab, against_wall]
face: +x
bounding_box: [[-0.34, 0.34], [-0.35, 0.35], [0.0, 1.8]]
worldgraph:
  format: worldgraph-asset/1
  category: fridge
  synonyms: [refrigerator, freezer, refrigerated unit, refrigerated cabinet]
  use_space: [[[0.34, 1.14], [-0.35, 0.35], [0.0, 1.8]]]
