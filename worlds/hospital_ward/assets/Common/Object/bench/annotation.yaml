name: bench
path: Object/bench
desc: A bench for three, with a back.
tags: [hospital, terminal, school, hotel, shop, seat, against_wall]
face: +x
bounding_box: [[-0.275, 0.275], [-0.8, 0.8], [0.0, 0.85]]
worldgraph:
  format: worldgraph-asset/1
  category: bench
  synonyms: [pew, waiting seat]
  use_space: [[[0.275, 0.775], [-0.8, 0.8], [0.0, 1.8]]]
