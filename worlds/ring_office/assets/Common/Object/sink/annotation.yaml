name: sink
path: Object/sink
desc: A sink with a tap, set in a cupboard.
tags: [home, restaurant, lab, hospital, office, against_wall]
face: +x
bounding_box: [[-0.3, 0.3], [-0.45, 0.45], [0.0, 1.12]]
worldgraph:
  format: worldgraph-asset/1
  category: sink
  synonyms: [sink cabinet, sink base cabinet, sink unit, kitchen sink]
  use_space: [[[0.3, 1.0], [-0.45, 0.45], [0.0, 1.8]]]
