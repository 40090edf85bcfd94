name: vending_machine
path: Object/vending_machine
desc: A machine that sells snacks and drinks.
tags: [hospital, terminal, office, school, hotel, against_wall]
face: +x
bounding_box: [[-0.4, 0.4], [-0.475, 0.475], [0.0, 1.85]]
worldgraph:
  format: worldgraph-asset/1
  category: vending_machine
  synonyms: [snack machine, drink machine, soda machine]
  use_space: [[[0.4, 1.2], [-0.475, 0.475], [0.0, 1.8]]]
