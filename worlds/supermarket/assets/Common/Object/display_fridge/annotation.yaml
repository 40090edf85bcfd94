name: display_fridge
path: Object/display_fridge
desc: A drinks refrigerator with glass doors.
tags: [shop, restaurant, against_wall]
face: +x
bounding_box: [[-0.35, 0.35], [-0.6, 0.6], [0.0, 2.0]]
worldgraph:
  format: worldgraph-asset/1
  category: display_fridge
  synonyms: [drink fridge, drink cooler, beverage cooler]
  use_space: [[[0.35, 1.25], [-0.6, 0.6], [0.0, 1.8]]]
