name: stool
path: Object/stool
desc: A round stool that fits under a table.
tags: [home, lab, hospital, restaurant, seat]
face: +x
bounding_box: [[-0.18, 0.18], [-0.18, 0.18], [0.0, 0.48]]
worldgraph: {format: worldgraph-asset/1, category: stool}
