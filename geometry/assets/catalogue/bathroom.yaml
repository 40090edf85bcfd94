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
