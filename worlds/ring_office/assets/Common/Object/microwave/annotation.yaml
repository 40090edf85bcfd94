name: microwave
path: Object/microwave
desc: A microwave oven.
tags: [home, office, restaurant, tabletop]
face: +x
bounding_box: [[-0.19, 0.19], [-0.25, 0.25], [0.0, 0.3]]
worldgraph: {format: worldgraph-asset/1, category: microwave, synonyms: [microwave oven, toaster oven]}
