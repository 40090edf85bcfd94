name: shelf
path: Object/shelf
desc: An open shelving unit.
tags: [office, home, hospital, lab, school, warehouse, against_wall]
face: +x
bounding_box: [[-0.2, 0.2], [-0.5, 0.5], [0.0, 1.8]]
worldgraph:
  format: worldgraph-asset/1
  category: shelf
  synonyms: [shelving, rack, storage rack]
  surfaces:
    shelf_1: [[-0.2, 0.2], [-0.46, 0.46], [0.13, 0.52]]
    shelf_2: [[-0.2, 0.2], [-0.46, 0.46], [0.55, 0.94]]
    shelf_3: [[-0.2, 0.2], [-0.46, 0.46], [0.97, 1.36]]
    shelf_4: [[-0.2, 0.2], [-0.46, 0.46], [1.39, 1.78]]
  use_space: [[[0.2, 0.9], [-0.5, 0.5], [0.0, 1.8]]]
