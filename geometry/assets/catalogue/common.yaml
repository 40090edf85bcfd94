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
  tags: hospital, school, hotel, shop, seat, against_wall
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
  tags: shop, restaurant, hotel, hospital, library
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
  synonyms: planter, plant pot, flower pot, house plant, ficus, fern
  parts: |
    cyl clay .32 .32 .35
    cyl walnut .04 .04 .4@.35
    ball green .5 .5 .5@.58
    ball forest .34@.03 .34@-.04 .34@.96
trash_can:
  description: A round waste bin.
  size: .34 .34 .6
  tags: office, home, hospital, school, shop, restaurant, lab
  synonyms: bin, trash, garbage, garbage can, dustbin, waste basket, waste container, rubbish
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
