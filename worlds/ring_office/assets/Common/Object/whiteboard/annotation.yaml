name: whiteboard
path: Object/whiteboard
desc: A whiteboard on a stand.
tags: [office, school, lab, against_wall]
face: +x
bounding_box: [[-0.25, 0.25], [-0.8, 0.8], [0.0, 1.9]]
worldgraph:
  format: worldgraph-asset/1
  category: whiteboard
  synonyms: [marker board, flip chart]
  use_space: [[[0.25, 1.05], [-0.8, 0.8], [0.0, 1.8]]]
