name: counter
path: Object/counter
desc: A straight service counter.
tags: [shop, terminal, restaurant, hotel, hospital, library]
face: +x
bounding_box: [[-0.3, 0.3], [-0.9, 0.9], [0.0, 1.0]]
worldgraph:
  format: worldgraph-asset/1
  category: counter
  synonyms: [service counter]
  surfaces: {top: [[-0.3, 0.3], [-0.9, 0.9], [1.0, 1.8]]}
  use_space: [[[0.3, 1.1], [-0.9, 0.9], [0.0, 1.8]]]
