name: floor_lamp
path: Object/floor_lamp
desc: A standing lamp with a shade.
tags: [home, hotel, office, library]
face: +x
bounding_box: [[-0.2, 0.2], [-0.2, 0.2], [0.0, 1.6]]
worldgraph: {format: worldgraph-asset/1, category: floor_lamp, synonyms: [standing lamp, stand lamp, floor light]}
