name: tv
path: Object/tv
desc: A flat television on its foot.
tags: [home, hotel, office, tabletop]
face: +x
bounding_box: [[-0.11, 0.11], [-0.55, 0.55], [0.0, 0.72]]
worldgraph: {format: worldgraph-asset/1, category: tv, synonyms: [television, flat screen, tv screen]}
