name: reception_desk
path: Object/reception_desk
desc: A desk with a raised counter. Visitors stand at the front, and staff sit behind.
tags: [office, terminal, hospital, hotel, library]
face: +x
bounding_box: [[-0.425, 0.425], [-1.2, 1.2], [0.0, 1.1]]
worldgraph:
  format: worldgraph-asset/1
  category: reception_desk
  synonyms: [reception, reception counter, front desk, information desk, nurse station, nurse desk]
  surfaces: {top: [[0.125, 0.425], [-1.2, 1.2], [1.1, 1.9]], shelf_1: [[-0.425, 0.125], [-1.15, 1.15], [0.75, 1.55]]}
  use_space: [[[0.425, 1.325], [-1.2, 1.2], [0.0, 1.8]], [[-1.225, -0.425], [-1.2, 1.2], [0.0, 1.8]]]
