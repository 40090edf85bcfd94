name: laptop
path: Object/laptop
desc: An open laptop.
tags: [office, school, home, tabletop]
face: +x
bounding_box: [[-0.12, 0.12], [-0.17, 0.17], [0.0, 0.23]]
worldgraph: {format: worldgraph-asset/1, category: laptop, synonyms: [laptop computer, laptop pc]}
