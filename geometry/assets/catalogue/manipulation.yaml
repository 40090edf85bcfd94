cereal_box:
  description: A box of cereal.
  size: .07 .19 .28
  tags: home, shop, tabletop, graspable, food
  synonyms: cracker box
  type: rigid
  mass: 0.45
  parts: |
    box yellow .068@-.001 .19 .28
    box red .002@.034 .14 .1@.12
soup_can:
  description: A tin of soup.
  size: .07 .07 .1
  tags: home, shop, tabletop, graspable, food
  synonyms: tin can, food can
  type: rigid
  mass: 0.35
  parts: |
    cyl white .07 .07 .05
    cyl red .07 .07 .05@.05
openable_cabinet:
  description: A small cupboard whose door swings open.
  size: .46 .5 .8
  tags: home, lab, against_wall, openable
  surfaces: |
    .46 .5 .8@.8
    .39@-.015 .46 .33@.06,.41
  use: {front: .8}
  type: articulated
  mass: 18
  parts: |
    box oak .02@-.22 .46 .72@.06
    box oak .41@-.025 .02@±.24 .72@.06
    box oak .41@-.025 .5 .06
    box oak .39@-.015 .46 .02@.39
    box oak .46 .5 .02@.78
  joints:
    door:
      type: hinge
      axis: 0 0 1
      anchor: .19 .245 0
      travel: 1.57
      parts: |
        box pine .02@.195 .49 .73@.04
        box dark .025@.2175 .02@-.19 .14@.52
openable_drawer:
  description: A low chest whose drawer slides out.
  size: .46 .5 .6
  tags: home, lab, against_wall, openable
  surfaces: top
  use: {front: .8}
  type: articulated
  mass: 15
  parts: |
    box walnut .43@-.015 .5 .38
    box walnut .02@-.22 .46 .2@.38
    box walnut .43@-.015 .02@±.24 .2@.38
    box walnut .46 .5 .02@.58
  joints:
    drawer:
      type: slide
      axis: 1 0 0
      travel: 0.32
      parts: |
        box oak .02@.195 .45 .18@.39
        box pine .38@-.005 .44 .01@.39
        box pine .38@-.005 .01@±.215 .14@.4
        box pine .01@-.19 .42 .14@.4
        box dark .025@.2175 .14 .02@.47
