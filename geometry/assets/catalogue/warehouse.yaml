pallet_rack:
  description: One bay of pallet racking.
  size: 1.1 2.8 3
  tags: warehouse
  synonyms: warehouse rack, warehouse shelf, racking, industrial rack, industrial shelf
  surfaces: 1.1 2.64 .9@.2,1.2,2.2
  use: {front: 1.5}
  parts: |
    box blue .08@±.51 .08@±1.36 3
    box blue .94 .04@±1.36 .05@.6,1.7,2.8
    box orange .05@±.525 2.64 .1@.1,1.1,2.1
    box pine 1 2.64 .03@.17,1.17,2.17
pallet:
  description: A wooden Euro pallet.
  size: 1.2 .8 .144
  tags: warehouse, shop
  synonyms: skid, euro pallet
  surfaces: 1.2 .8 1.5@.144
  parts: |
    box card 1.2 .1@0,±.35 .022
    box oak .14@0,±.53 .8 .1@.022
    box pine 1.2 .12@0,±.17,±.34 .022@.122
workbench:
  description: A heavy bench with a tool board.
  size: .75 1.8 1.6
  tags: warehouse, lab, school, against_wall
  synonyms: work table, tool bench, assembly table
  surfaces: .68@.035 1.8 .7@.9
  use: {front: .9}
  parts: |
    box pine .75 1.8 .06@.84
    box blue .06@±.32 .06@±.84 .84
    box grey .3@-.17 1.68 .03@.2
    box steel .03@-.36 1.8 .7@.9
    box red .03@-.33 .05@-.6,-.4,-.2 .28@1.15
loaded_pallet:
  description: A pallet stacked with cartons.
  size: 1.2 .8 1.15
  tags: warehouse, shop
  synonyms: pallet box, box pallet, pallet load
  parts: |
    box oak .14@0,±.53 .8 .12
    box pine 1.2 .8 .03@.12
    box card .57@±.3 .37@±.2 .49@.15,.66
cardboard_box:
  description: A taped carton.
  size: .4 .5 .35
  tags: warehouse, shop, office, home
  synonyms: box, carton, parcel, package, card box, shipping box
  surfaces: top
  parts: |
    box card .4 .5 .348
    box cream .06 .5 .002@.348
crate:
  description: A wooden crate.
  size: .8 .8 .7
  tags: warehouse
  synonyms: wooden box
  surfaces: top
  parts: |
    box pine .76 .76 .7
    box oak .08@±.36 .08@±.36 .7
    box oak .79 .79 .08@0,.61
tote:
  description: An open plastic container.
  size: .4 .6 .3
  tags: warehouse, lab, shop, tabletop
  synonyms: storage bin, plastic crate, plastic box, klt
  surfaces: .36 .56 .28@.02
  parts: |
    box navy .4 .6 .02
    box blue .02@±.19 .6 .28@.02
    box blue .36 .02@±.29 .28@.02
barrel:
  description: A 200-litre steel drum.
  size: .6 .6 .88
  tags: warehouse, lab
  synonyms: drum, oil drum, keg
  parts: |
    cyl blue .57 .57 .88
    cyl navy .6 .6 .025@0,.28,.57,.85
forklift:
  description: A counterbalanced forklift truck, its forks at the front.
  size: 3.2 1.15 2.15
  tags: warehouse
  synonyms: forklift truck
  parts: |
    box black .5@-1.2,.1 .2@±.475 .5
    box yellow 2@-.6 1 .7@.2
    box dark .4@-.85 .5 .45@.9
    box black .05@-1.15,.15 .05@±.47 1.15@.9
    box black 1.35@-.5 1 .05@2.05
    box dark .1@.45 .08@±.3 2.15
    box steel 1.1@1.05 .12@±.3 .04@.04
pallet_jack:
  description: A hand pallet truck, its forks at the front.
  size: 1.55 .55 1.2
  tags: warehouse, shop
  synonyms: pallet truck
  parts: |
    box red 1.2@.175 .16@±.195 .08
    box red .25@-.55 .55 .35
    box black .04@-.755 .04 .96@.2
    box black .04@-.755 .3 .04@1.16
hand_truck:
  description: A two-wheeled sack truck.
  size: .5 .5 1.2
  tags: warehouse, shop
  synonyms: sack truck, dolly
  parts: |
    box steel .3@.1 .4 .01
    box red .03@-.06 .03@±.18 1.2
    box red .03@-.06 .36 .03@.4,.8,1.17
    box black .2@-.15 .05@±.225 .2
utility_cart:
  description: A cart with two shelves.
  size: .5 .9 .95
  tags: warehouse, restaurant, hotel, lab, office
  synonyms: cart, trolley, pushcart
  surfaces: .5 .8 .6@.83
  parts: |
    ball black .1@±.19 .1@±.38 .1
    box grey .5 .9 .05@.15,.78
    box steel .03@±.235 .03@±.435 .82@.1
    box steel .5 .03@±.435 .03@.92
roll_cage:
  description: A wheeled cage, open at the front.
  size: .7 .8 1.75
  tags: warehouse, shop, hospital
  synonyms: roll container, cage trolley
  surfaces: .64 .74 1.55@.17
  parts: |
    ball black .12@±.27 .12@±.32 .12
    box grey .7 .8 .05@.12
    box steel .03@0,±.335 .03@±.385 1.58@.17
    box steel .7 .02@±.39 .03@.7,1.2,1.72
    box steel .02@-.34 .8 .03@.7,1.2,1.72
conveyor:
  description: A straight section of belt conveyor.
  size: .7 3 .85
  tags: warehouse, terminal
  synonyms: conveyor belt
  surfaces: .6 3 .8@.83
  parts: |
    box black .6 3 .08@.75
    box blue .05@±.325 3 .13@.72
    box steel .05@±.325 .05@0,±1.35 .72
packing_table:
  description: A packing bench with a shelf of cartons.
  size: .8 1.6 1.7
  tags: warehouse
  synonyms: packing station, packing bench
  surfaces: .7@.05 1.6 .55@.9
  use: {front: .9}
  parts: |
    box pine .8 1.6 .04@.86
    box grey .05@.36 .05@±.76 .86
    box grey .05@-.375 .05@±.76 1.45
    box grey .3@-.25 1.6 .03@1.45
    box card .26@-.25 .35@0,±.45 .22@1.48
tool_cabinet:
  description: A rolling chest of tool drawers.
  size: .46 .7 1
  tags: warehouse, lab, against_wall
  synonyms: tool chest, tool cart
  surfaces: top
  use: {front: .7}
  parts: |
    ball black .1@±.16 .1@±.28 .1
    box red .45@-.005 .7 .9@.1
    box light .01@.225 .6 .02@.3,.5,.65,.78,.9
ladder:
  description: A ladder with five rungs.
  size: .6 .5 1.7
  tags: warehouse, library, shop
  synonyms: stepladder
  parts: |
    box steel .6 .04@±.23 .04
    box steel .05 .04@±.23 1.66@.04
    box yellow .1 .42 .03@.3,.6,.9,1.2,1.5
traffic_cone:
  description: An orange safety cone.
  size: .36 .36 .7
  tags: warehouse
  synonyms: cone, safety cone, construction cone
  parts: |
    box black .36 .36 .03
    cyl orange .26 .26 .2@.03
    cyl white .19 .19 .16@.23
    cyl orange .13 .13 .16@.39
    cyl orange .07 .07 .15@.55
barrier:
  description: A low protective barrier.
  size: .5 2 .8
  tags: warehouse
  synonyms: jersey barrier, safety barrier, road barrier, construction barrier, barricade, guard rail
  parts: |
    box steel .5 2 .2
    box light .3 2 .2@.2
    box light .16 2 .4@.4
    box red .165 .25@±.25,±.75 .2@.52
bollard:
  description: A striped steel post.
  size: .16 .16 1
  tags: warehouse
  parts: |
    cyl yellow .15 .15 1
    cyl black .16 .16 .12@.5,.76
dumpster:
  description: A large wheeled waste container.
  size: 1.05 1.35 1.3
  tags: warehouse, restaurant
  use: {front: .8}
  parts: |
    ball black .18@±.38 .18@±.52 .18
    box forest .98 1.28 1.04@.18
    box black 1.05 1.35 .08@1.22
