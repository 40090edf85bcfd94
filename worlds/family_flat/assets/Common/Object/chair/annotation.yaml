name: chair
path: Object/chair
desc: A plain chair with four legs.
tags: [home, restaurant, office, hospital, school, hotel, library, seat]
face: +x
bounding_box: [[-0.24, 0.24], [-0.23, 0.23], [0.0, 0.88]]
worldgraph: {format: worldgraph-asset/1, category: chair, synonyms: [seat, dining chair]}
