name: iv_stand
path: Object/iv_stand
desc: A wheeled pole for drip bags.
tags: [hospital]
face: +x
bounding_box: [[-0.25, 0.25], [-0.25, 0.25], [0.0, 1.9]]
worldgraph: {format: worldgraph-asset/1, category: iv_stand, synonyms: [iv pole, drip stand, infusion stand, iv]}
