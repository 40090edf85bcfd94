bookshelf:
  description: A bookcase, partly filled.
  size: .32 .9 1.9
  tags: library, home, office, school, against_wall
  synonyms: bookcase, book rack, library shelf
  surfaces: .3@.01 .3@.27 .42@.08,.98
  use: {front: .7}
  parts: |
    box oak .02@-.15 .84 1.9
    box oak .32 .03@±.435 1.9
    box oak .3@.01 .84 .03@.05,.5,.95,1.4,1.87
    box wine .22 .26@-.28 .3@.08,.98
    box navy .22 .24@-.02 .26@.08,.98
    box forest .22 .4@.21 .3@.53,1.43
    box cream .22 .34@-.18 .25@.53,1.43
