name: shower
path: Object/shower
desc: A shower cubicle, open at the front.
tags: [home, hotel, hospital, against_wall]
face: +x
bounding_box: [[-0.45, 0.45], [-0.45, 0.45], [0.0, 2.1]]
worldgraph:
  format: worldgraph-asset/1
  category: shower
  synonyms: [shower stall, shower cubicle, shower cabin]
  use_space: [[[0.45, 1.05], [-0.45, 0.45], [0.0, 1.8]]]
