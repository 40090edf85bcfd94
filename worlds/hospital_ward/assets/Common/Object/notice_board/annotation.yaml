name: notice_board
path: Object/notice_board
desc: A cork board with notices.
tags: [school, office, hospital, wall_mounted]
face: +x
bounding_box: [[-0.015, 0.015], [-0.6, 0.6], [0.0, 0.9]]
worldgraph:
  format: worldgraph-asset/1
  category: notice_board
  synonyms: [bulletin board, pin board, cork board]
  elevation: 1.05
