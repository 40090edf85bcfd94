name: shopping_cart
path: Object/shopping_cart
desc: A shopping trolley, its handle at the back.
tags: [shop]
face: +x
bounding_box: [[-0.475, 0.475], [-0.275, 0.275], [0.0, 1.0]]
worldgraph: {format: worldgraph-asset/1, category: shopping_cart, synonyms: [shop cart, grocery cart]}
