bed:
  description: A double bed, its head at the back.
  size: 2.1 1.6 1
  tags: home, hotel, against_wall
  synonyms: double bed, queen bed, king bed, mattress
  use: 1.4@.35 .5@±1.05 1.8
  parts: |
    box walnut .06@-1.02 1.6 1
    box walnut 2.04@.03 1.6 .3
    box white 2@.01 1.54 .22@.3
    box blue 1.45@.3 1.58 .2@.35
    box cream .36@-.75 .6@±.38 .1@.52
single_bed:
  description: A bed for one, its head at the back.
  size: 2.05 .95 .85
  tags: home, hotel, against_wall
  synonyms: twin bed, kid bed, cot, daybed
  use: {front: .5}
  parts: |
    box pine .05@-1 .95 .85
    box pine 2@.025 .95 .3
    box white 1.96@.005 .89 .18@.3
    box teal 1.4@.3 .93 .17@.34
    box cream .36@-.74 .6 .1@.48
bedside_table:
  description: A small chest that stands beside a bed.
  size: .4 .45 .55
  tags: home, hotel, hospital, against_wall
  synonyms: night table, night stand, bedside cabinet, bedside locker, bed table
  surfaces: top
  parts: |
    box oak .38@-.01 .45 .55
    box pine .01@.185 .39 .21@.06,.3
    box dark .01@.195 .12 .02@.16,.4
wardrobe:
  description: A two-door wardrobe.
  size: .6 1.2 2
  tags: home, hotel, against_wall
  synonyms: closet, armoire
  use: {front: .7}
  parts: |
    box oak .56@-.02 1.2 2
    box pine .02@.27 .56@±.29 1.86@.1
    box dark .02@.29 .02@±.06 .25@.9
dresser:
  description: A chest of three wide drawers.
  size: .48 1.2 .85
  tags: home, hotel, against_wall
  synonyms: chest of drawers, drawer, commode, bureau
  surfaces: top
  use: {front: .7}
  parts: |
    box walnut .45@-.015 1.2 .85
    box oak .015@.2175 1.12 .22@.08,.33,.58
    box dark .015@.2325 .4 .02@.18,.43,.68
sofa:
  description: A sofa for three.
  size: .9 2 .85
  tags: home, hotel, office, hospital, seat, against_wall
  synonyms: couch, settee, love seat, sofa bed, futon, sectional
  use: {front: .4}
  parts: |
    box navy .9 1.64 .3
    box navy .2@-.35 1.64 .55@.3
    box navy .9 .18@±.91 .62
    box blue .7@.1 .53@0,±.545 .15@.3
    box blue .12@-.19 .53@0,±.545 .36@.45
armchair:
  description: An upholstered chair with arms.
  size: .85 .85 .9
  tags: home, hotel, library, office, seat
  synonyms: lounge chair, easy chair, recliner, sofa chair, single sofa
  use: {front: .4}
  parts: |
    box wine .85 .55 .3
    box wine .2@-.325 .55 .6@.3
    box wine .85 .15@±.35 .62
    box clay .65@.1 .53 .15@.3
coffee_table:
  description: A low table for the front of a sofa.
  size: .6 1.1 .42
  tags: home, hotel, office
  synonyms: low table, tea table, sofa table
  surfaces: top
  parts: |
    box oak .6 1.1 .04@.38
    box walnut .05@±.26 .05@±.51 .38
    box oak .52 1.02 .02@.12
side_table:
  description: A small table for beside a seat.
  size: .5 .5 .55
  tags: home, hotel, office, hospital
  synonyms: end table, corner table, lamp table, small table
  surfaces: top
  parts: |
    box oak .5 .5 .03@.52
    box walnut .04@±.21 .04@±.21 .52
tv_stand:
  description: A low cabinet for a television.
  size: .42 1.5 .5
  tags: home, hotel, against_wall
  synonyms: tv table, tv cabinet, tv unit, tv bench, media console, entertainment center
  surfaces: top
  parts: |
    box walnut .42 1.5 .03@.08,.47
    box oak .4 .45@±.525 .36@.11
    box walnut .38 .6 .02@.28
    box dark .04@±.17 .04@±.68 .08
