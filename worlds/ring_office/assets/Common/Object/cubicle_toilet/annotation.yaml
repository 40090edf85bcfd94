name: cubicle_toilet
path: Object/cubicle_toilet
desc: A toilet in a stall, with its door shut.
tags: [office, terminal, school, restaurant, shop, hospital, against_wall]
face: +x
bounding_box: [[-0.75, 0.75], [-0.45, 0.45], [0.0, 2.0]]
worldgraph:
  format: worldgraph-asset/1
  category: cubicle_toilet
  synonyms: [toilet stall, toilet cubicle, restroom stall, bathroom stall]
  use_space: [[[0.75, 1.45], [-0.45, 0.45], [0.0, 1.8]]]
