name: cup
path: Object/cup
desc: A mug.
tags: [home, office, restaurant, tabletop, graspable]
face: +x
bounding_box: [[-0.04, 0.04], [-0.055, 0.055], [0.0, 0.1]]
worldgraph: {format: worldgraph-asset/1, category: cup, synonyms: [mug, coffee cup], type: rigid, mass: 0.3}
