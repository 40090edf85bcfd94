name: telephone
path: Object/telephone
desc: A desk telephone.
tags: [office, hotel, hospital, tabletop]
face: +x
bounding_box: [[-0.1, 0.1], [-0.1, 0.1], [0.0, 0.09]]
worldgraph: {format: worldgraph-asset/1, category: telephone, synonyms: [desk phone, office phone]}
