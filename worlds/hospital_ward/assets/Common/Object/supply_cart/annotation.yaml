name: supply_cart
path: Object/supply_cart
desc: A wheeled cart of drawers.
tags: [hospital, lab]
face: +x
bounding_box: [[-0.25, 0.25], [-0.375, 0.375], [0.0, 0.95]]
worldgraph:
  format: worldgraph-asset/1
  category: supply_cart
  synonyms: [medical cart, hospital cart, crash cart, instrument cart, anesthesia cart, surgical cart, emergency cart]
  surfaces: {top: [[-0.25, 0.25], [-0.375, 0.375], [0.95, 1.75]]}
  use_space: [[[0.25, 0.85], [-0.375, 0.375], [0.0, 1.8]]]
