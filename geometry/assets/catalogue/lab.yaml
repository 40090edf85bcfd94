lab_bench:
  description: A laboratory bench with cupboards and knee room.
  size: .75 1.8 .9
  tags: lab, hospital, school
  synonyms: lab table, lab desk, lab counter, lab workbench
  surfaces: top
  use: {front: .8}
  parts: |
    box dark .75 1.8 .04@.86
    box white .68@-.015 .5@±.63 .86
    box blue .015@.3325 .44@±.63 .16@.67
    box light .015@.3325 .44@±.63 .55@.09
fume_hood:
  description: A ventilated cupboard with a glass sash.
  size: .85 1.5 2.3
  tags: lab, school, against_wall
  synonyms: fume cupboard, biosafety cabinet, flow hood
  surfaces: .75 1.3 .5@.9
  use: {front: .9}
  parts: |
    box light .85 1.5 .86
    box dark .85 1.5 .04@.86
    box white .85 .08@±.71 1@.9
    box white .04@-.405 1.34 1@.9
    box glass .02@.4 1.34 .5@1.4
    box white .85 1.5 .4@1.9
autoclave:
  description: A floor-standing steam steriliser.
  size: .75 .65 1.3
  tags: lab, hospital, against_wall
  synonyms: sterilizer, steriliser
  use: {front: .8}
  parts: |
    box light .68@-.035 .65 1.3
    box steel .04@.325 .48 .48@.55
    box dark .03@.36 .26 .03@.775
    box dark .03@.36 .03 .26@.66
    box screen .01@.31 .25 .1@1.12
incubator:
  description: A heated cabinet with a glass door.
  size: .65 .7 1.4
  tags: lab, hospital, against_wall
  use: {front: .8}
  parts: |
    box white .63@-.01 .7 1.4
    box glass .01@.31 .54 .8@.35
    box steel .01@.32 .54 .02@.6,.87
    box screen .01@.31 .2 .08@1.24
microscope:
  description: A light microscope.
  size: .3 .2 .42
  tags: lab, school, hospital, tabletop
  parts: |
    box white .3 .2 .04
    box white .07@-.11 .07 .3@.04
    box black .15@.03 .15 .015@.14
    box white .2@-.03 .07 .06@.28
    cyl dark .035@.04 .035 .22@.2
centrifuge:
  description: A bench-top centrifuge.
  size: .45 .4 .3
  tags: lab, hospital, tabletop
  parts: |
    box white .44@-.005 .4 .25
    cyl blue .34@-.02 .34 .05@.25
    box screen .01@.22 .2 .07@.13
test_tube_rack:
  description: A rack of test tubes.
  size: .08 .24 .14
  tags: lab, school, tabletop
  synonyms: test tube
  parts: |
    box white .08 .24 .01@0,.07
    cyl red .02 .02@±.03,±.09 .13@.01
gas_cylinder:
  description: A tall bottle of compressed gas.
  size: .24 .24 1.45
  tags: lab, hospital, warehouse, against_wall
  synonyms: gas bottle, gas tank, oxygen tank, oxygen cylinder
  parts: |
    cyl forest .24 .24 1.2
    ball forest .24 .24 .24@1.08
    cyl steel .06 .06 .14@1.31
