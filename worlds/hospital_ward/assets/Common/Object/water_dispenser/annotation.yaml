name: water_dispenser
path: Object/water_dispenser
desc: A water cooler with its bottle.
tags: [office, hospital, school, against_wall]
face: +x
bounding_box: [[-0.17, 0.17], [-0.17, 0.17], [0.0, 1.35]]
worldgraph:
  format: worldgraph-asset/1
  category: water_dispenser
  synonyms: [water cooler, water fountain, drinking fountain]
  use_space: [[[0.17, 0.77], [-0.17, 0.17], [0.0, 1.8]]]
