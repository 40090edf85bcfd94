name: bookshelf
path: Object/bookshelf
desc: A bookcase, partly filled.
tags: [library, home, office, school, against_wall]
face: +x
bounding_box: [[-0.16, 0.16], [-0.45, 0.45], [0.0, 1.9]]
worldgraph:
  format: worldgraph-asset/1
  category: bookshelf
  synonyms: [bookcase, book rack, library shelf]
  surfaces:
    shelf_1: [[-0.14, 0.16], [-0.04, 0.42], [0.08, 0.5]]
    shelf_3: [[-0.14, 0.16], [-0.04, 0.42], [0.98, 1.4]]
    shelf_2: [[-0.14, 0.16], [-0.42, 0.04], [0.53, 0.95]]
    shelf_4: [[-0.14, 0.16], [-0.42, 0.04], [1.43, 1.85]]
  use_space: [[[0.16, 0.86], [-0.45, 0.45], [0.0, 1.8]]]
