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
bunk_bed:
  description: Two single beds, one above the other.
  size: 2.05 .98 1.7
  tags: home, hotel, against_wall
  synonyms: bunk, loft bed
  use: {front: .6}
  parts: |
    box pine .06@±.995 .06@±.46 1.7
    box pine 1.93 .98 .1@.2,1.25
    box blue 1.93 .88 .14@.3,1.35
    box white .35@-.75 .6 .08@.44,1.49
    box pine 1.93 .03@±.475 .06@1.62
    box pine .04@1 .86 .05@.55,.9,1.25
crib:
  description: A baby's bed with bars.
  size: .7 1.3 .9
  tags: home, hospital, against_wall
  synonyms: baby bed, cradle, bassinet
  use: {front: .6}
  parts: |
    box white .7 .04@±.63 .9
    box glass .64 1.22 .12@.3
    box white .03@±.335 1.22 .04@.84
    box white .03@±.335 .03@0,±.2,±.4 .54@.3
sideboard:
  description: A long, low cupboard for a dining room.
  size: .45 1.6 .8
  tags: home, restaurant, office, against_wall
  synonyms: credenza, buffet cabinet
  surfaces: top
  use: {front: .7}
  parts: |
    box dark .04@±.17 .04@±.72 .15
    box walnut .43@-.01 1.6 .65@.15
    box oak .02@.215 .48@0,±.52 .55@.2
console_table:
  description: A narrow table for a hall.
  size: .35 1.1 .8
  tags: home, hotel, against_wall
  synonyms: hall table, dressing table, vanity table
  surfaces: top
  parts: |
    box walnut .35 1.1 .1@.7
    box walnut .04@±.145 .04@±.52 .7
ottoman:
  description: An upholstered footstool.
  size: .55 .55 .42
  tags: home, hotel, library, seat
  synonyms: pouf, footstool, footrest
  parts: |
    box walnut .05@±.22 .05@±.22 .1
    box wine .55 .55 .32@.1
shoe_rack:
  description: A low rack with shoes.
  size: .3 .8 .5
  tags: home, school, against_wall
  synonyms: shoe shelf, shoe cabinet
  use: {front: .5}
  parts: |
    box pine .3 .02@±.39 .5
    box pine .3 .76 .02@.05,.27,.48
    box dark .26 .08@-.28,-.17,.1,.21 .08@.07,.29
tv:
  description: A flat television on its foot.
  size: .22 1.1 .72
  tags: home, hotel, office, tabletop
  synonyms: television, flat screen, tv screen
  parts: |
    box dark .22 .45 .02
    box dark .04 .1 .08@.02
    box black .04 1.1 .64@.08
    box screen .005@.022 1.05 .59@.105
floor_lamp:
  description: A standing lamp with a shade.
  size: .4 .4 1.6
  tags: home, hotel, office, library
  synonyms: standing lamp, stand lamp, floor light
  parts: |
    cyl dark .3 .3 .03
    cyl dark .03 .03 1.27@.03
    cyl cream .4 .4 .3@1.3
table_lamp:
  description: A small lamp with a shade.
  size: .26 .26 .45
  tags: home, hotel, office, library, tabletop
  synonyms: lamp, bedside lamp, reading lamp, desk lamp, desk light
  parts: |
    cyl clay .16 .16 .02
    ball clay .16 .16 .16@.005
    cyl dark .02 .02 .12@.15
    cyl cream .26 .26 .19@.26
rug:
  description: A rectangular rug.
  size: 1.6 2.3 .012
  tags: home, hotel, office, flat
  synonyms: carpet
  parts: |
    box wine 1.6 2.3 .008
    box cream 1.3 2 .002@.008
    box navy .9 1.6 .002@.01
piano:
  description: An upright piano.
  size: .62 1.5 1.25
  tags: home, school, hotel, against_wall
  use: {front: .8}
  parts: |
    box black .36@-.13 1.5 1.25
    box black .26@.18 1.5 .1@.62
    box black .06@.27 .06@±.7 .62
    box white .16@.22 1.3 .02@.72
fireplace:
  description: A fireplace with a mantel.
  size: .4 1.3 1.1
  tags: home, hotel, against_wall
  surfaces: top
  parts: |
    box clay .34@-.03 .25@±.475 1.04
    box clay .34@-.03 .7 .34@.7
    box black .1@-.15 .7 .7
    ball orange .24@.03 .24@±.1 .24
    box cream .4 1.3 .06@1.04
vase:
  description: A vase of flowers.
  size: .2 .2 .45
  tags: home, hotel, restaurant, tabletop
  synonyms: flower, bouquet
  parts: |
    cyl blue .11 .11 .22
    cyl green .03 .03 .14@.22
    ball red .1@±.05 .1@±.05 .1@.35
pillow:
  description: A pillow.
  size: .4 .6 .12
  tags: home, hotel, tabletop
  synonyms: cushion
  parts: |
    box cream .4 .6 .03@.045
    box cream .36 .56 .08@.02
    box cream .28 .48 .12
laundry_basket:
  description: A basket for washing.
  size: .42 .42 .6
  tags: home, hotel, hospital
  synonyms: hamper, laundry bin
  parts: |
    cyl card .42 .42 .5
    ball white .3 .3 .3@.3
treadmill:
  description: A running machine, stepped onto from the front.
  size: 1.8 .8 1.4
  tags: home, hotel, hospital
  synonyms: running machine
  use: {front: .8}
  parts: |
    box grey 1.8 .8 .15
    box black 1.45@.15 .55 .01@.15
    box grey .07@-.78 .06@±.37 1.05@.15
    box dark .55@-.5 .05@±.37 .05@1
    box screen .12@-.8 .8 .22@1.18
