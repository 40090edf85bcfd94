school_desk:
  description: A pupil's desk. The pupil sits at the front.
  size: .5 .7 .72
  tags: school
  synonyms: student desk, classroom desk, pupil desk
  surfaces: top
  use: {front: .6}
  parts: |
    box pine .5 .7 .025@.695
    box blue .03@±.22 .03@±.32 .695
    box grey .36@-.05 .61 .015@.6
blackboard:
  description: A chalkboard with a ledge.
  size: .08 2.4 1.2
  tags: school, wall_mounted
  synonyms: chalkboard
  elevation: .9
  parts: |
    box oak .03@-.025 2.4 1.2
    box forest .005@-.0075 2.3 1.1@.05
    box oak .08 2.4 .03
    box white .002@-.004 .9@-.5 .02@.65,.8,.95
lectern:
  description: A speaker's stand. The speaker is behind it.
  size: .45 .6 1.15
  tags: school, office, hotel
  synonyms: podium
  surfaces: .4@-.025 .6 .5@1.09
  use: {back: .7}
  parts: |
    box walnut .45 .55 .05
    box oak .22 .35 1@.05
    box walnut .45 .6 .04@1.05
    box walnut .04@.205 .6 .06@1.09
globe:
  description: A desk globe.
  size: .3 .3 .4
  tags: school, library, tabletop
  parts: |
    cyl walnut .18 .18 .02
    cyl walnut .02 .02 .09@.02
    ball water .3 .3 .3@.1
    ball green .2@.045 .2@.03 .2@.18
backpack:
  description: A school bag.
  size: .22 .32 .45
  tags: school, home
  synonyms: rucksack, school bag
  parts: |
    box red .16@-.03 .32 .42
    box wine .06@.08 .24 .2@.04
    box black .02@-.03 .1 .03@.42
table_tennis_table:
  description: A table-tennis table, played from its two sides.
  size: 1.525 2.74 .91
  tags: school, office, hotel
  synonyms: ping pong table, tennis table
  use: {sides: 1.2}
  parts: |
    box blue 1.525 2.74 .03@.73
    box dark .05@±.6 .05@±1.1 .73
    box white 1.525 .01 .15@.76
