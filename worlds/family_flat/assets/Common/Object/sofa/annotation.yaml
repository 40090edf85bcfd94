name: sofa
path: Object/sofa
desc: A sofa for three.
tags: [home, hotel, office, hospital, seat, against_wall]
face: +x
bounding_box: [[-0.45, 0.45], [-1.0, 1.0], [0.0, 0.85]]
worldgraph:
  format: worldgraph-asset/1
  category: sofa
  synonyms: [couch, settee, love seat, sofa bed, futon, sectional]
  use_space: [[[0.45, 0.85], [-1.0, 1.0], [0.0, 1.8]]]
