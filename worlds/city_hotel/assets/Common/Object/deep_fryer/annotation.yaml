name: deep_fryer
path: Object/deep_fryer
desc: A fryer with two baskets.
tags: [restaurant, against_wall]
face: +x
bounding_box: [[-0.35, 0.35], [-0.225, 0.225], [0.0, 1.1]]
worldgraph:
  format: worldgraph-asset/1
  category: deep_fryer
  synonyms: [fryer]
  use_space: [[[0.35, 1.15], [-0.225, 0.225], [0.0, 1.8]]]
