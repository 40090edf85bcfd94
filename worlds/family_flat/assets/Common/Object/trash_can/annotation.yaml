name: trash_can
path: Object/trash_can
desc: A round waste bin.
tags: [office, home, hospital, school, shop, restaurant, lab]
face: +x
bounding_box: [[-0.17, 0.17], [-0.17, 0.17], [0.0, 0.6]]
worldgraph:
  format: worldgraph-asset/1
  category: trash_can
  synonyms: [bin, trash, dustbin, waste basket, waste container, trash bin]
