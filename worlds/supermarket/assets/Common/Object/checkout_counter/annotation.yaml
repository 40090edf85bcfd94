name: checkout_counter
path: Object/checkout_counter
desc: A till with a belt. Customers pass along the front, and the cashier is behind.
tags: [shop]
face: +x
bounding_box: [[-0.4, 0.4], [-1.0, 1.0], [0.0, 1.25]]
worldgraph:
  format: worldgraph-asset/1
  category: checkout_counter
  synonyms: [checkout, cashier, cashier desk, cashier counter, cash desk]
  surfaces: {top: [[-0.15, 0.35], [-0.95, 0.15], [0.9, 1.7]]}
  use_space: [[[0.4, 1.3], [-1.0, 1.0], [0.0, 1.8]], [[-1.1, -0.4], [-1.0, 1.0], [0.0, 1.8]]]
