cafe_table:
  description: A small round table for two.
  size: .7 .7 .75
  tags: restaurant, terminal, hotel, office
  synonyms: bistro table, coffee shop table
  surfaces: .49 .49 .8@.75
  use: {front: .6, back: .6}
  parts: |
    cyl dark .4 .4 .03
    cyl dark .06 .06 .69@.03
    cyl white .7 .7 .03@.72
round_table:
  description: A round dining table for four.
  size: 1.2 1.2 .75
  tags: restaurant, home, hotel, office
  surfaces: .84 .84 .8@.75
  use: {front: .6, back: .6, sides: .6}
  parts: |
    cyl walnut .55 .55 .04
    cyl walnut .12 .12 .67@.04
    cyl oak 1.2 1.2 .04@.71
banquet_table:
  description: A long table for twenty or more.
  size: 1.2 6.2 .75
  tags: restaurant, hotel, office
  surfaces: top
  use: {front: .7, back: .7}
  parts: |
    box oak 1.2 6.2 .05@.7
    box walnut .07@±.5 .07@0,±3 .7
bar_counter:
  description: A bar with a foot rail. Guests are at the front, and staff behind.
  size: .7 2.4 1.1
  tags: restaurant, hotel
  surfaces: top
  use: {front: .8, back: .8}
  parts: |
    box wine .42@-.12 2.3 1.05
    box walnut .7 2.4 .05@1.05
    box yellow .04@.14 2.3 .04@.2
bar_stool:
  description: A tall stool with a footrest.
  size: .4 .4 .76
  tags: restaurant, hotel, home, seat
  synonyms: bar chair, high stool
  parts: |
    cyl steel .4 .4 .02
    cyl steel .05 .05 .67@.02
    cyl steel .28 .28 .015@.28
    cyl red .36 .36 .07@.69
booth:
  description: A table between two high-backed benches, entered from the front.
  size: 1.2 1.9 1.1
  tags: restaurant, seat, against_wall
  synonyms: booth seat, banquette
  surfaces: 1.15 .7 .8@.75
  use: {front: .6}
  parts: |
    box wine 1.2 .12@±.89 1.1
    box red 1.2 .42@±.62 .45
    box cream 1.15 .7 .04@.71
    cyl dark .1 .1 .71
high_chair:
  description: A child's chair with a tray.
  size: .55 .5 1
  tags: restaurant, home, seat
  synonyms: baby chair
  parts: |
    box pine .035@-.2575,.2 .035@±.2325 .72
    box white .4@-.06 .43 .04@.55
    box white .03@-.26 .43 .41@.59
    box white .2@.175 .5 .03@.72
buffet:
  description: A self-service counter of hot dishes under a glass guard.
  size: .8 1.8 1.35
  tags: restaurant, hotel, school, hospital
  synonyms: buffet table, buffet counter, salad bar, serving counter
  use: {front: .8}
  parts: |
    box steel .8 1.8 .88
    box orange .5 .42@±.55 .04@.88
    box green .5 .42 .04@.88
    box steel .03 .03@±.87 .45@.88
    box glass .45 1.8 .02@1.33
prep_table:
  description: A steel kitchen table with a shelf below.
  size: .7 1.5 .9
  tags: restaurant, lab
  synonyms: preparation table
  surfaces: top
  use: {front: .8}
  parts: |
    box light .7 1.5 .04@.86
    box steel .64 1.44 .02@.2
    cyl steel .04@±.31 .04@±.71 .86
deep_fryer:
  description: A fryer with two baskets.
  size: .7 .45 1.1
  tags: restaurant, against_wall
  synonyms: fryer
  use: {front: .8}
  parts: |
    box steel .7 .45 .9
    box steel .08@-.31 .45 .2@.9
    box yellow .38 .16@±.1 .01@.9
    box black .2@.25 .025@±.1 .025@.93
tray:
  description: A tray with a rim.
  size: .33 .45 .03
  tags: restaurant, hospital, tabletop
  parts: |
    box steel .33 .45 .008
    box light .01@±.16 .45 .022@.008
    box light .31 .01@±.22 .022@.008
