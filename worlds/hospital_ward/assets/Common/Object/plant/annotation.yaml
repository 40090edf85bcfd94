name: plant
path: Object/plant
desc: A leafy plant in a pot.
tags: [office, home, hotel, hospital, restaurant, library]
face: +x
bounding_box: [[-0.25, 0.25], [-0.25, 0.25], [0.0, 1.3]]
worldgraph:
  format: worldgraph-asset/1
  category: plant
  synonyms: [planter, plant pot, flower pot, house plant, potted plant, ficus, fern]
