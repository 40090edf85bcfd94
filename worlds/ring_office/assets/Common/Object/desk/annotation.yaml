name: desk
path: Object/desk
desc: A desk with drawers. Its user sits at the front.
tags: [office, home, hospital, school, hotel, library]
face: +x
bounding_box: [[-0.35, 0.35], [-0.7, 0.7], [0.0, 0.75]]
worldgraph:
  format: worldgraph-asset/1
  category: desk
  synonyms: [workstation, computer table, study table, writing table]
  surfaces: {top: [[-0.35, 0.35], [-0.7, 0.7], [0.75, 1.55]]}
  use_space: [[[0.35, 1.15], [-0.7, 0.7], [0.0, 1.8]]]
