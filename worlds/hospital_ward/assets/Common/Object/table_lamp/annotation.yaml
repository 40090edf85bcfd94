name: table_lamp
path: Object/table_lamp
desc: A small lamp with a shade.
tags: [home, hotel, office, library, tabletop]
face: +x
bounding_box: [[-0.13, 0.13], [-0.13, 0.13], [0.0, 0.45]]
worldgraph:
  format: worldgraph-asset/1
  category: table_lamp
  synonyms: [lamp, bedside lamp, reading lamp, desk lamp, desk light]
