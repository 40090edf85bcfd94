bookshelf:
  description: A bookcase, partly filled.
  size: .32 .9 1.9
  tags: library, home, office, school, against_wall
  synonyms: bookcase, book rack, library shelf
  surfaces: |
    .3@.01 .46@.19 .42@.08,.98
    .3@.01 .46@-.19 .42@.53,1.43
  use: {front: .7}
  parts: |
    box oak .02@-.15 .84 1.9
    box oak .32 .03@±.435 1.9
    box oak .3@.01 .84 .03@.05,.5,.95,1.4,1.87
    box wine .22@.03 .08@-.37,-.19 .32@.08,.98
    box navy .22@.03 .08@-.28,-.1 .26@.08,.98
    box forest .22@.03 .08@.19,.37 .31@.53,1.43
    box cream .22@.03 .08@.1,.28 .25@.53,1.43
book:
  description: A closed book, lying flat.
  size: .24 .17 .04
  tags: library, school, home, office, tabletop, graspable
  synonyms: textbook, magazine
  type: rigid
  mass: 0.6
  parts: |
    box wine .24 .17 .005@0,.035
    box white .23 .16 .03@.005
    box wine .24 .005@-.0825 .04
book_cart:
  description: A trolley of books to be shelved.
  size: .42 .85 1
  tags: library, school
  synonyms: library cart
  parts: |
    ball black .08@±.16 .08@±.37 .08
    box steel .42 .03@±.41 .92@.08
    box steel .42 .79 .02@.15,.65
    box wine .25 .35@-.2 .25@.17,.67
    box navy .25 .3@.13 .21@.17,.67
study_carrel:
  description: A reading desk with screens on three sides.
  size: .7 .95 1.3
  tags: library, school
  synonyms: carrel
  surfaces: .67@.015 .89 .55@.75
  use: {front: .8}
  parts: |
    box oak .7 .03@±.46 1.3
    box oak .03@-.335 .89 .9@.4
    box pine .67@.015 .89 .03@.72
magazine_rack:
  description: A stepped rack of magazines.
  size: .36 .8 1.3
  tags: library, hospital, shop, against_wall
  synonyms: newspaper rack, brochure stand, magazine stand
  use: {front: .6}
  parts: |
    box pine .36 .8 .3
    box pine .24@-.06 .8 .35@.3
    box pine .12@-.12 .8 .65@.65
    box red .02@.08 .21@0,±.26 .28@.3
    box blue .02@-.04 .21@0,±.26 .28@.65
