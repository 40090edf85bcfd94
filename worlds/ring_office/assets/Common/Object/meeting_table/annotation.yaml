name: meeting_table
path: Object/meeting_table
desc: A conference table for eight.
tags: [office, school, hotel]
face: +x
bounding_box: [[-0.6, 0.6], [-1.4, 1.4], [0.0, 0.75]]
worldgraph:
  format: worldgraph-asset/1
  category: meeting_table
  synonyms: [conference table, conf table, boardroom table]
  surfaces: {top: [[-0.6, 0.6], [-1.4, 1.4], [0.75, 1.55]]}
  use_space: [[[0.6, 1.3], [-1.4, 1.4], [0.0, 1.8]], [[-1.3, -0.6], [-1.4, 1.4], [0.0, 1.8]]]
