name: cash_register
path: Object/cash_register
desc: A till.
tags: [shop, restaurant, tabletop]
face: +x
bounding_box: [[-0.2, 0.2], [-0.18, 0.18], [0.0, 0.35]]
worldgraph: {format: worldgraph-asset/1, category: cash_register, synonyms: [till, pos terminal]}
