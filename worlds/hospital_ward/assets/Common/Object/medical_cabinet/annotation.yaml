name: medical_cabinet
path: Object/medical_cabinet
desc: A tall cabinet with glass doors, for medicines and supplies.
tags: [hospital, lab, against_wall]
face: +x
bounding_box: [[-0.225, 0.225], [-0.45, 0.45], [0.0, 1.9]]
worldgraph:
  format: worldgraph-asset/1
  category: medical_cabinet
  synonyms: [medicine cabinet, drug cabinet, supply cabinet, instrument cabinet]
  use_space: [[[0.225, 0.925], [-0.45, 0.45], [0.0, 1.8]]]
