name: produce_stand
path: Object/produce_stand
desc: A stepped stand of fruit and vegetables.
tags: [shop]
face: +x
bounding_box: [[-0.45, 0.45], [-0.65, 0.65], [0.0, 1.05]]
worldgraph:
  format: worldgraph-asset/1
  category: produce_stand
  synonyms: [fruit stand, vegetable stand, market stall]
  use_space: [[[0.45, 1.35], [-0.65, 0.65], [0.0, 1.8]]]
