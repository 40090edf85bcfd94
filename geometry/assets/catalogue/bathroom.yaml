toilet:
  description: A toilet with a cistern.
  size: .7 .4 .8
  tags: home, hotel, hospital, office, school, restaurant, against_wall
  synonyms: wc, lavatory, toilet bowl, toilet seat, water closet
  use: {front: .6}
  parts: |
    box white .18@-.26 .4 .44@.36
    box white .5@-.08 .22 .36
    cyl white .4@.15 .4 .16@.26
    box white .2@-.08 .3 .16@.26
    cyl water .26@.15 .26 .005@.42
cubicle_toilet:
  description: A toilet in a stall, with its door shut.
  size: 1.5 .9 2
  tags: office, terminal, school, restaurant, shop, hospital, against_wall
  synonyms: toilet stall, toilet cubicle, restroom stall, bathroom stall
  use: {front: .7}
  parts: |
    box teal 1.5 .03@±.435 1.85@.15
    box teal .03@.735 .84 1.85@.15
    box steel .03@±.7 .03@±.435 .15
    box white .18@-.66 .4 .44@.36
    box white .5@-.48 .22 .36
    cyl white .4@-.25 .4 .16@.26
    cyl water .26@-.25 .26 .005@.42
washbasin:
  description: A hand basin on a pedestal.
  size: .45 .55 .98
  tags: home, hotel, hospital, office, school, restaurant, against_wall
  synonyms: basin, bathroom sink, hand sink, washstand, vanity
  use: {front: .6}
  parts: |
    cyl white .2@-.08 .2 .7
    box white .45 .55 .15@.7
    cyl water .3@.04 .3 .005@.85
    cyl grey .035@-.17 .035 .11@.85
    box grey .14@-.115 .03 .02@.96
shower:
  description: A shower cubicle, open at the front.
  size: .9 .9 2.1
  tags: home, hotel, hospital, against_wall
  synonyms: shower stall, shower cubicle, shower cabin
  use: {front: .6}
  parts: |
    box white .9 .9 .08
    box light .02@-.44 .9 2.02@.08
    box glass .88@.01 .02@±.44 1.8@.08
    cyl grey .03@-.41 .03 1@1.05
    box grey .3@-.27 .03 .03@2.03
    cyl grey .22@-.12 .22 .03@2
bathtub:
  description: A bath, its long side to the wall.
  size: .75 1.7 .68
  tags: home, hotel, against_wall
  synonyms: bath, tub
  use: {front: .6}
  parts: |
    box white .07@±.34 1.7 .56
    box white .61 .09@±.805 .56
    box water .61 1.52 .4
    box grey .04 .04@.8 .12@.56
    box grey .04 .14@.72 .03@.65
washing_machine:
  description: A front-loading washing machine.
  size: .6 .6 .85
  tags: home, hotel, hospital, against_wall
  synonyms: washer, tumble dryer, clothes dryer, laundry machine
  surfaces: top
  use: {front: .7}
  parts: |
    box white .57@-.015 .6 .85
    box steel .02@.28 .42 .3@.25
    box steel .02@.28 .3 .42@.19
    box screen .01@.295 .28 .28@.26
    box dark .01@.275 .5 .06@.74
urinal:
  description: A wall-hung urinal.
  size: .34 .38 .65
  tags: office, school, restaurant, hospital, wall_mounted
  elevation: .45
  parts: |
    box white .1@-.12 .38 .55
    cyl white .34 .34 .18
    cyl water .2@.04 .2 .005@.18
    cyl steel .04@-.13 .04 .1@.55
toilet_paper:
  description: A roll of toilet paper on its holder.
  size: .13 .13 .14
  tags: home, hotel, hospital, wall_mounted
  synonyms: toilet roll, toilet paper holder, toilet paper roll, toilet paper dispenser
  elevation: .7
  parts: |
    box steel .01@-.06 .13 .14
    box steel .13 .04 .01
    cyl white .11@.01 .11 .1@.01
    cyl card .04@.01 .04 .003@.11
towel_rail:
  description: A rail with a towel.
  size: .08 .6 .5
  tags: home, hotel, wall_mounted
  synonyms: towel rack, towel holder, towel bar, towel
  elevation: .75
  parts: |
    box steel .08 .02@±.29 .03@.46
    box steel .02@.02 .6 .02@.465
    box teal .04@.02 .4 .5
soap_dispenser:
  description: A dispenser of soap or hand sanitiser.
  size: .1 .12 .25
  tags: hospital, restaurant, office, school, wall_mounted
  synonyms: sanitizer, sanitiser, sanitizer dispenser
  elevation: 1.05
  parts: |
    box white .095@-.0025 .12 .22@.03
    box blue .005@.0475 .06 .1@.1
    cyl grey .03@.02 .03 .03
hand_dryer:
  description: A warm-air hand dryer.
  size: .18 .28 .26
  tags: office, restaurant, school, wall_mounted
  synonyms: towel dispenser
  elevation: 1.1
  parts: |
    box steel .18 .28 .22@.04
    box dark .08@.04 .12 .04
