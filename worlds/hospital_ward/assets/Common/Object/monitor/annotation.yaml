name: monitor
path: Object/monitor
desc: A computer monitor.
tags: [office, hospital, lab, home, tabletop]
face: +x
bounding_box: [[-0.09, 0.09], [-0.275, 0.275], [0.0, 0.45]]
worldgraph:
  format: worldgraph-asset/1
  category: monitor
  synonyms: [computer monitor, pc monitor, lcd monitor, computer screen, computer, pc, imac]
