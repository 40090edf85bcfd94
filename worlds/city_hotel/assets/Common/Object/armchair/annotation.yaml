name: armchair
path: Object/armchair
desc: An upholstered chair with arms.
tags: [home, hotel, library, office, seat]
face: +x
bounding_box: [[-0.425, 0.425], [-0.425, 0.425], [0.0, 0.9]]
worldgraph:
  format: worldgraph-asset/1
  category: armchair
  synonyms: [lounge chair, easy chair, recliner, sofa chair, single sofa]
  use_space: [[[0.425, 0.825], [-0.425, 0.425], [0.0, 1.8]]]
