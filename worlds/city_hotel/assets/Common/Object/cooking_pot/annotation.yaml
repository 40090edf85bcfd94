name: cooking_pot
path: Object/cooking_pot
desc: A pot with a lid.
tags: [home, restaurant, tabletop]
face: +x
bounding_box: [[-0.12, 0.12], [-0.16, 0.16], [0.0, 0.17]]
worldgraph: {format: worldgraph-asset/1, category: cooking_pot, synonyms: [saucepan, stock pot, frying pan]}
