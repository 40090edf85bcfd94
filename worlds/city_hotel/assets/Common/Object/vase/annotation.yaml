name: vase
path: Object/vase
desc: A vase of flowers.
tags: [home, hotel, restaurant, tabletop]
face: +x
bounding_box: [[-0.1, 0.1], [-0.1, 0.1], [0.0, 0.45]]
worldgraph: {format: worldgraph-asset/1, category: vase, synonyms: [flower, bouquet]}
