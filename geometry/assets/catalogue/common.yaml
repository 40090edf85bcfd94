# Chairs and stools have no use space: they are pulled up to a table, and stand in its use space.
chair:
  description: A plain chair with four legs.
  size: .48 .46 .88
  tags: home, restaurant, office, hospital, school, hotel, library, seat
  synonyms: seat, dining chair
  parts: |
    box oak .48 .46 .04@.42
    box walnut .04@.21 .04@±.2 .42
    box walnut .04@-.22 .04@±.21 .88
    box oak .03@-.22 .38 .12@.58,.75
stool:
  description: A round stool that fits under a table.
  size: .36 .36 .48
  tags: home, lab, hospital, restaurant, seat
  parts: |
    cyl oak .36 .36 .04@.44
    cyl dark .03@±.11 .03@±.11 .44
bench:
  description: A bench for three, with a back.
  size: .55 1.6 .85
  tags: hospital, terminal, school, hotel, shop, seat, against_wall
  synonyms: pew, waiting seat
  use: {front: .5}
  parts: |
    box oak .5@.025 1.6 .04@.41
    box oak .03@-.22 1.6 .13@.54,.72
    box dark .04@-.255 .05@±.7 .85
    box dark .04@.23 .05@±.7 .41
table:
  description: A dining table for four to six.
  size: .9 1.6 .75
  tags: home, restaurant, office, school, library, hotel
  synonyms: dining table
  surfaces: top
  use: {front: .6, back: .6}
  parts: |
    box oak .9 1.6 .04@.71
    box walnut .06@±.39 .06@±.74 .71
shelf:
  description: An open shelving unit.
  size: .4 1 1.8
  tags: office, home, hospital, lab, school, warehouse, against_wall
  synonyms: shelving, rack, storage rack
  surfaces: .4 .92 .39@.13,.55,.97,1.39
  use: {front: .7}
  parts: |
    box grey .04@±.18 .04@±.48 1.8
    box light .39 .99 .03@.1,.52,.94,1.36
    box light .39 .99 .02@1.78
cabinet:
  description: A waist-high cabinet with two doors.
  size: .45 .9 1
  tags: office, home, school, lab, hospital, against_wall
  synonyms: cupboard
  surfaces: top
  use: {front: .7}
  parts: |
    box steel .42@-.015 .9 1
    box light .015@.2025 .42@±.22 .88@.08
    box dark .015@.2175 .02@±.05 .15@.6
counter:
  description: A straight service counter.
  size: .6 1.8 1
  tags: shop, terminal, restaurant, hotel, hospital, library
  synonyms: service counter
  surfaces: top
  use: {front: .8}
  parts: |
    box dark .44 1.72 .1
    box oak .52 1.76 .86@.1
    box white .6 1.8 .04@.96
plant:
  description: A leafy plant in a pot.
  size: .5 .5 1.3
  tags: office, home, hotel, hospital, restaurant, library
  synonyms: planter, plant pot, flower pot, house plant, potted plant, ficus, fern
  parts: |
    cyl clay .32 .32 .35
    cyl walnut .04 .04 .4@.35
    ball green .5 .5 .5@.58
    ball forest .34@.03 .34@-.04 .34@.96
trash_can:
  description: A round waste bin.
  size: .34 .34 .6
  tags: office, home, hospital, school, shop, restaurant, lab
  synonyms: bin, trash, dustbin, waste basket, waste container, trash bin
  parts: |
    cyl grey .31 .31 .54
    cyl dark .34 .34 .05@.54
    cyl black .22 .22 .01@.59
locker:
  description: A bank of three steel lockers.
  size: .5 .9 1.8
  tags: school, hospital, warehouse, office, lab, against_wall
  use: {front: .7}
  parts: |
    box grey .47@-.015 .9 1.8
    box blue .02@.23 .27@0,±.295 1.66@.1
    box black .01@.245 .16@0,±.295 .08@1.55
    box light .01@.245 .03@-.2,.09,.39 .12@.9
coat_rack:
  description: A coat stand.
  size: .45 .45 1.8
  tags: office, home, restaurant, hotel
  synonyms: coat stand, hat stand, hall tree
  parts: |
    cyl walnut .45 .45 .04
    cyl walnut .05 .05 1.76@.04
    box walnut .4 .03 .03@1.68
    box walnut .03 .4 .03@1.6
    box navy .1@.14 .34 .8@.87
recycling_bin:
  description: A row of three bins for sorted waste.
  size: .4 1.1 .85
  tags: office, terminal, school, shop, hospital, against_wall
  use: {front: .6}
  parts: |
    box grey .38 .34@0,±.37 .77
    box blue .4 .36@-.37 .08@.77
    box yellow .4 .36 .08@.77
    box green .4 .36@.37 .08@.77
vending_machine:
  description: A machine that sells snacks and drinks.
  size: .8 .95 1.85
  tags: hospital, terminal, office, school, hotel, against_wall
  synonyms: snack machine, drink machine, soda machine
  use: {front: .8}
  parts: |
    box red .78@-.01 .95 1.85
    box screen .01@.385 .6@-.12 1.15@.58
    box yellow .01@.395 .52@-.12 .1@.68,.95,1.22,1.49
    box light .01@.385 .15@.32 .4@1
    box black .01@.385 .6@-.12 .18@.22
kiosk:
  description: A self-service terminal with a touch screen.
  size: .45 .55 1.6
  tags: shop, terminal, hospital, hotel, library, restaurant
  synonyms: atm, ticket machine, self checkout
  use: {front: .8}
  parts: |
    box dark .45 .55 .04
    box white .2@-.05 .35 .86@.04
    box white .2@-.05 .55 .7@.9
    box screen .01@.055 .47 .55@1
    box grey .15@.125 .5 .04@.9
sign_stand:
  description: A free-standing display board.
  size: .4 .8 1.7
  tags: hospital, terminal, hotel, shop, office, restaurant
  synonyms: display board, information board, menu board, sign board, easel
  parts: |
    box dark .4 .04@±.38 .04
    box dark .04 .04@±.38 1.66@.04
    box white .03 .72 .95@.75
    box blue .005@.018 .66 .18@1.47
    box grey .005@.018 .56 .04@.92,1.08,1.24
partition:
  description: A free-standing screen.
  size: .4 1.5 1.6
  tags: office, hospital, restaurant
  synonyms: divider, folding screen, privacy screen
  parts: |
    box grey .4 .04@±.73 .04
    box grey .05 .04@±.73 1.56@.04
    box teal .04 1.42 1.45@.13
column:
  description: A round structural column.
  size: .5 .5 2.6
  tags: warehouse, office, hotel
  synonyms: pillar
  parts: |
    box steel .5 .5 .1@0,2.5
    cyl light .4 .4 2.4@.1
radiator:
  description: A column radiator.
  size: .12 .9 .7
  tags: home, office, school, against_wall
  synonyms: heater
  parts: |
    box light .05 .9 .05@.08,.6
    box white .12 .08@±.06,±.18,±.3,±.41 .7
cleaning_cart:
  description: A cleaner's cart with a bucket, a mop and a sack.
  size: .5 1 1.4
  tags: hospital, terminal, office, hotel, school
  synonyms: janitor cart, mop cart, housekeeping cart, laundry cart, linen cart
  parts: |
    ball black .1@±.19 .1@±.42 .1
    box grey .5 1 .05@.1
    box blue .44 .45@-.25 .8@.15
    cyl yellow .36 .36@.27 .35@.15
    cyl pine .03 .03@.27 .9@.5
mop_bucket:
  description: A bucket with a mop in it.
  size: .38 .38 1.35
  tags: hospital, office, school, restaurant
  synonyms: mop, broom
  parts: |
    cyl yellow .38 .38 .35
    cyl water .32 .32 .005@.35
    cyl pine .03 .03 1@.35
bucket:
  description: A bucket.
  size: .3 .3 .32
  tags: warehouse, home
  synonyms: pail
  parts: |
    cyl blue .27 .27 .29
    cyl blue .3 .3 .025@.29
    cyl dark .26 .26 .005@.315
fire_extinguisher:
  description: A portable fire extinguisher.
  size: .18 .18 .58
  tags: office, warehouse, hospital, school, lab, against_wall
  synonyms: extinguisher
  parts: |
    cyl red .18 .18 .4
    ball red .18 .18 .18@.31
    cyl black .04 .04 .08@.48
    box black .03 .14@.02 .02@.56
door_mat:
  description: A mat for an entrance.
  size: .6 .9 .01
  tags: home, office, shop, hotel, flat
  synonyms: mat, floor mat, bath mat
  parts: |
    box dark .6 .9 .007
    box card .5 .8 .003@.007
charging_dock:
  description: A docking station for a mobile robot.
  size: .35 .5 .35
  tags: warehouse, hospital, office, against_wall
  synonyms: charging station, docking station, charger
  use: {front: 1}
  parts: |
    box dark .35 .5 .02
    box light .14@-.105 .5 .33@.02
    box yellow .02@-.025 .06@±.08 .05@.1
    box green .005@-.033 .2 .02@.28
