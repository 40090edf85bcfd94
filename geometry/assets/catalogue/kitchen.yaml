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
  synonyms: refrigerator, freezer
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
  synonyms: sink cabinet, sink unit, kitchen sink
  use: {front: .7}
  parts: |
    box light .58@-.01 .9 .86
    box white .02@.29 .42@±.22 .72@.11
    box steel .6 .9 .04@.86
    box dark .36@.04 .55 .005@.9
    cyl grey .035@-.22 .035 .2@.9
    box grey .2@-.135 .03 .025@1.095
