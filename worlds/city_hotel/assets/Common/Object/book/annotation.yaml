name: book
path: Object/book
desc: A closed book, lying flat.
tags: [library, school, home, office, tabletop, graspable]
face: +x
bounding_box: [[-0.12, 0.12], [-0.085, 0.085], [0.0, 0.04]]
worldgraph: {format: worldgraph-asset/1, category: book, synonyms: [textbook, magazine], type: rigid, mass: 0.6}
