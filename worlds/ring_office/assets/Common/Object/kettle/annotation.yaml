name: kettle
path: Object/kettle
desc: An electric kettle.
tags: [home, hotel, office, tabletop]
face: +x
bounding_box: [[-0.08, 0.08], [-0.12, 0.12], [0.0, 0.23]]
worldgraph: {format: worldgraph-asset/1, category: kettle, synonyms: [teapot]}
