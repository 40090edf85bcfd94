name: exam_table
path: Object/exam_table
desc: A padded examination couch, its head at the back.
tags: [hospital]
face: +x
bounding_box: [[-0.95, 0.95], [-0.35, 0.35], [0.0, 0.95]]
worldgraph:
  format: worldgraph-asset/1
  category: exam_table
  synonyms: [exam bed, exam couch, treatment table, massage table]
  use_space: [[[-0.25, 0.95], [-0.95, -0.35], [0.0, 1.8]], [[-0.25, 0.95], [0.35, 0.95], [0.0, 1.8]]]
