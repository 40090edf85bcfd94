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
