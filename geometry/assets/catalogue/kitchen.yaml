kitchen_counter:
  description: A run of kitchen cupboards under a worktop.
  size: .6 1.2 .9
  tags: home, restaurant, office, against_wall
  synonyms: countertop, worktop, base cabinet, kitchen cabinet, kitchen unit
  surfaces: top
  use: {front: .8}
  parts: |
    box light .56@-.02 1.2 .86
    box white .02@.27 .57@±.295 .72@.11
    box dark .02@.29 .16@±.295 .02@.74
    box walnut .6 1.2 .04@.86
stove:
  description: A cooker with four rings and an oven.
  size: .6 .6 .9
  tags: home, restaurant, against_wall
  synonyms: cooker, oven, range, cooktop, hob, cooking bench
  use: {front: .8}
  parts: |
    box light .58@-.01 .6 .89
    cyl black .18@±.14 .18@±.14 .01@.89
    box black .01@.285 .46 .4@.22
    box dark .02@.29 .5 .025@.67
    box dark .02@.29 .04@±.07,±.2 .04@.78
fridge:
  description: A refrigerator over a freezer.
  size: .68 .7 1.8
  tags: home, restaurant, office, lab, against_wall
  synonyms: refrigerator, freezer, refrigerated unit, refrigerated cabinet
  use: {front: .8}
  parts: |
    box steel .6@-.04 .7 1.8
    box white .05@.285 .69 .6@.05
    box white .05@.285 .69 1.12@.68
    box dark .03@.325 .03@-.27 .3@.3,.8
sink:
  description: A sink with a tap, set in a cupboard.
  size: .6 .9 1.12
  tags: home, restaurant, lab, hospital, office, against_wall
  synonyms: sink cabinet, sink base cabinet, sink unit, kitchen sink
  use: {front: .7}
  parts: |
    box light .58@-.01 .9 .86
    box white .02@.29 .42@±.22 .72@.11
    box steel .6 .9 .04@.86
    box dark .36@.04 .55 .005@.9
    cyl grey .035@-.22 .035 .2@.9
    box grey .2@-.135 .03 .025@1.095
kitchen_island:
  description: A free-standing worktop.
  size: .9 1.8 .92
  tags: home, restaurant
  surfaces: top
  use: {front: .8, back: .8}
  parts: |
    box navy .66@.09 1.7 .88
    box blue .01@.425 .52@0,±.56 .72@.11
    box white .9 1.8 .04@.88
dishwasher:
  description: A dishwasher of worktop height.
  size: .6 .6 .85
  tags: home, restaurant, against_wall
  surfaces: top
  use: {front: .8}
  parts: |
    box light .57@-.015 .6 .85
    box steel .01@.275 .57 .6@.1
    box dark .01@.275 .57 .1@.72
    box dark .02@.29 .4 .025@.63
microwave:
  description: A microwave oven.
  size: .38 .5 .3
  tags: home, office, restaurant, tabletop
  synonyms: microwave oven, toaster oven
  parts: |
    box light .37@-.005 .5 .3
    box black .01@.185 .33@-.06 .23@.035
    box grey .01@.185 .08@.18 .08@.05,.17
coffee_machine:
  description: A coffee machine with a cup.
  size: .35 .26 .38
  tags: office, restaurant, home, hotel, tabletop
  synonyms: coffee maker, espresso machine
  parts: |
    box dark .35 .26 .03
    box black .18@-.085 .26 .25@.03
    box steel .35 .26 .1@.28
    cyl white .08@.09 .08 .1@.03
kettle:
  description: An electric kettle.
  size: .16 .24 .23
  tags: home, hotel, office, tabletop
  synonyms: teapot
  parts: |
    cyl steel .16 .16 .2
    cyl black .1 .1 .03@.2
    box black .025 .04@.1 .14@.05
    box steel .03 .05@-.095 .03@.16
toaster:
  description: A two-slice toaster.
  size: .17 .28 .19
  tags: home, hotel, tabletop
  parts: |
    box steel .17 .28 .185
    box black .03@±.035 .2 .005@.185
cooking_pot:
  description: A pot with a lid.
  size: .24 .32 .17
  tags: home, restaurant, tabletop
  synonyms: saucepan, stock pot, frying pan
  parts: |
    cyl steel .24 .24 .14
    box black .06 .32 .015@.11
    ball black .035 .035 .035@.135
cup:
  description: A mug.
  size: .08 .11 .1
  tags: home, office, restaurant, tabletop, graspable
  synonyms: mug, coffee cup
  type: rigid
  mass: 0.3
  parts: |
    cyl white .08 .08@-.015 .098
    cyl walnut .066 .066@-.015 .002@.098
    box white .012 .035@.0375 .05@.025
plate:
  description: A dinner plate.
  size: .26 .26 .02
  tags: restaurant, home, tabletop, graspable
  synonyms: dinner plate, tableware
  type: rigid
  mass: 0.5
  parts: |
    cyl white .26 .26 .018
    cyl light .18 .18 .002@.018
bowl:
  description: A bowl of fruit.
  size: .24 .24 .13
  tags: home, restaurant, tabletop, graspable
  synonyms: fruit bowl
  type: rigid
  mass: 0.35
  parts: |
    cyl cream .14 .14 .03
    cyl cream .24 .24 .05@.03
    ball orange .08@±.042 .08@±.042 .08@.05
bottle:
  description: A bottle.
  size: .08 .08 .3
  tags: restaurant, home, shop, lab, tabletop, graspable, food
  type: rigid
  mass: 0.8
  parts: |
    cyl forest .08 .08 .2
    cyl cream .08 .08 .07@.07
    cyl forest .03 .03 .1@.2
drink_can:
  description: A can of drink.
  size: .066 .066 .12
  tags: shop, restaurant, office, tabletop, graspable, food
  synonyms: can, soda can, beer can, coke can, coke, beer
  type: rigid
  mass: 0.35
  parts: |
    cyl red .066 .066 .115
    cyl steel .056 .056 .005@.115
