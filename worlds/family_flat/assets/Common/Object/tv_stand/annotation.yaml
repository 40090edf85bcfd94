name: tv_stand
path: Object/tv_stand
desc: A low cabinet for a television.
tags: [home, hotel, against_wall]
face: +x
bounding_box: [[-0.21, 0.21], [-0.75, 0.75], [0.0, 0.5]]
worldgraph:
  format: worldgraph-asset/1
  category: tv_stand
  synonyms: [tv table, tv cabinet, tv unit, tv bench, media console, entertainment center]
  surfaces: {top: [[-0.21, 0.21], [-0.75, 0.75], [0.5, 1.3]]}
