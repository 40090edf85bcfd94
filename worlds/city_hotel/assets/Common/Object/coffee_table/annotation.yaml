name: coffee_table
path: Object/coffee_table
desc: A low table for the front of a sofa.
tags: [home, hotel, office]
face: +x
bounding_box: [[-0.3, 0.3], [-0.55, 0.55], [0.0, 0.42]]
worldgraph:
  format: worldgraph-asset/1
  category: coffee_table
  synonyms: [low table, tea table, sofa table]
  surfaces: {top: [[-0.3, 0.3], [-0.55, 0.55], [0.42, 1.22]]}
