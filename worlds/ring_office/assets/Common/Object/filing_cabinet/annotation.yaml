name: filing_cabinet
path: Object/filing_cabinet
desc: A steel cabinet of four file drawers.
tags: [office, school, hospital, library, against_wall]
face: +x
bounding_box: [[-0.31, 0.31], [-0.235, 0.235], [0.0, 1.32]]
worldgraph:
  format: worldgraph-asset/1
  category: filing_cabinet
  synonyms: [file cabinet, drawer cabinet]
  surfaces: {top: [[-0.31, 0.31], [-0.235, 0.235], [1.32, 2.12]]}
  use_space: [[[0.31, 1.11], [-0.235, 0.235], [0.0, 1.8]]]
