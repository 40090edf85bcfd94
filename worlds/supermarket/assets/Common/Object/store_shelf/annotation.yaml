name: store_shelf
path: Object/store_shelf
desc: A shop shelving unit with goods.
tags: [shop]
face: +x
bounding_box: [[-0.25, 0.25], [-0.6, 0.6], [0.0, 1.7]]
worldgraph:
  format: worldgraph-asset/1
  category: store_shelf
  synonyms: [retail shelf, retail rack, display rack, grocery shelf, display shelf, gondola]
  surfaces:
    shelf_1: [[-0.2, 0.25], [0.18, 0.58], [0.15, 0.52]]
    shelf_2: [[-0.2, 0.25], [0.18, 0.58], [0.55, 0.92]]
    shelf_3: [[-0.2, 0.25], [0.18, 0.58], [0.95, 1.32]]
    top: [[-0.2, 0.25], [0.18, 0.58], [1.35, 1.72]]
  use_space: [[[0.25, 1.15], [-0.6, 0.6], [0.0, 1.8]]]
