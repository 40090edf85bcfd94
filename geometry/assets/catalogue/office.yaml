desk:
  description: A desk with drawers. Its user sits at the front.
  size: .7 1.4 .75
  tags: office, home, hospital, school, hotel, library
  synonyms: workstation, computer table, study table, writing table
  surfaces: top
  use: {front: .8}
  parts: |
    box pine .7 1.4 .03@.72
    box grey .05@±.3 .05@-.65 .72
    box light .62 .36@.5 .72
    box dark .01@.315 .14@.5 .02@.18,.4,.62
office_chair:
  description: A swivel chair on castors.
  size: .6 .6 1.05
  tags: office, hospital, lab, home, seat
  synonyms: desk chair, swivel chair, task chair, computer chair, gaming chair
  parts: |
    box black .6 .05 .06
    box black .05 .6 .06
    cyl steel .06 .06 .37@.06
    box navy .48 .48 .08@.43
    box navy .06@-.25 .44 .55@.5
    box black .32@-.08 .05@±.245 .03@.66
meeting_table:
  description: A conference table for eight.
  size: 1.2 2.8 .75
  tags: office, school, hotel
  synonyms: conference table, conf table, boardroom table
  surfaces: top
  use: {front: .7, back: .7}
  parts: |
    box walnut 1.2 2.8 .05@.7
    box grey .07@±.5 .07@±1.3 .7
filing_cabinet:
  description: A steel cabinet of four file drawers.
  size: .62 .47 1.32
  tags: office, school, hospital, library, against_wall
  synonyms: file cabinet, drawer cabinet
  surfaces: top
  use: {front: .8}
  parts: |
    box grey .59@-.015 .47 1.32
    box light .015@.2875 .42 .28@.06,.37,.68,.99
    box dark .015@.3025 .14 .025@.22,.53,.84,1.15
reception_desk:
  description: A desk with a raised counter. Visitors stand at the front, and staff sit behind.
  size: .85 2.4 1.1
  tags: office, terminal, hospital, hotel, library
  synonyms: reception, reception counter, front desk, information desk, nurse station, nurse desk
  surfaces: |
    .3@.275 2.4 .8@1.1
    .55@-.15 2.3 .8@.75
  use: {front: .9, back: .8}
  parts: |
    box white .06@.36 2.4 1.06
    box white .755@-.0475 .05@±1.175 .75
    box oak .755@-.0475 2.3 .03@.72
    box oak .3@.275 2.4 .04@1.06
    box teal .01@.395 2.4 .15@.65
whiteboard:
  description: A whiteboard on a stand.
  size: .5 1.6 1.9
  tags: office, school, lab, against_wall
  synonyms: marker board, flip chart
  use: {front: .8}
  parts: |
    box grey .5 .04@±.78 .05
    box grey .04 .04@±.78 1.85@.05
    box white .03 1.52 1.05@.85
    box grey .08@.04 1.52 .02@.83
    box blue .004@.017 .7@-.25 .025@1.4,1.55,1.7
server_rack:
  description: A full-height rack of servers.
  size: 1 .6 2
  tags: office, lab
  synonyms: server, server cabinet, network rack, network cabinet
  use: {front: .9}
  parts: |
    box black .98@-.01 .6 2
    box grey .01@.485 .5 .22@.2,.55,.9,1.25,1.6
    box green .01@.495 .06@.18 .04@.3,.65,1,1.35,1.7
water_dispenser:
  description: A water cooler with its bottle.
  size: .34 .34 1.35
  tags: office, hospital, school, against_wall
  synonyms: water cooler, water fountain, drinking fountain
  use: {front: .6}
  parts: |
    box white .32@-.01 .34 .95
    cyl water .27@-.01 .27 .4@.95
    box dark .01@.155 .22 .25@.58
    box blue .01@.165 .04@-.05 .05@.75
    box red .01@.165 .04@.05 .05@.75
printer:
  description: A floor-standing printer and copier.
  size: .62 .65 1.15
  tags: office, school, library, hospital, against_wall
  synonyms: copier, photocopier, copy machine
  use: {front: .7}
  parts: |
    box light .6@-.01 .65 .82
    box dark .45@-.07 .55 .16@.82
    box white .56@-.03 .65 .12@.98
    box grey .4@-.08 .5 .05@1.1
    box screen .06@.28 .25@.12 .04@1.02
    box grey .01@.295 .55 .15@.08,.28,.48
cubicle:
  description: A desk between three screens, open at the front.
  size: 1.8 1.8 1.4
  tags: office
  surfaces: .7@-.5 1.7 .65@.75
  use: {front: .7}
  parts: |
    box navy .05@-.875 1.8 1.4
    box navy 1.75@.025 .05@±.875 1.4
    box pine .7@-.5 1.7 .03@.72
    box light .6@-.5 .4@.62 .72
standing_desk:
  description: A desk raised to standing height.
  size: .7 1.4 1.1
  tags: office
  surfaces: top
  use: {front: .7}
  parts: |
    box pine .7 1.4 .03@1.07
    box dark .07 .07@±.55 1.03@.04
    box dark .65 .07@±.55 .04
safe:
  description: A steel safe.
  size: .5 .5 .7
  tags: office, hotel, shop, against_wall
  use: {front: .6}
  parts: |
    box dark .46@-.02 .5 .7
    box grey .02@.22 .42 .6@.05
    ball light .08@.21 .08 .08@.38
shredder:
  description: A paper shredder.
  size: .3 .4 .6
  tags: office
  parts: |
    box dark .28 .38 .5
    box light .3 .4 .095@.5
    box black .02 .28 .005@.595
monitor:
  description: A computer monitor.
  size: .18 .55 .45
  tags: office, hospital, lab, home, tabletop
  synonyms: computer monitor, pc monitor, lcd monitor, computer screen, computer, pc, imac
  parts: |
    box dark .18 .24 .015
    box dark .03@-.03 .05 .25@.015
    box black .03 .55 .33@.12
    box screen .004@.017 .52 .3@.135
laptop:
  description: An open laptop.
  size: .24 .34 .23
  tags: office, school, home, tabletop
  synonyms: laptop computer, laptop pc
  parts: |
    box steel .24 .34 .015
    box dark .11@-.02 .29 .002@.015
    box steel .01@-.115 .34 .215@.015
    box screen .002@-.109 .31 .19@.03
keyboard:
  description: A computer keyboard.
  size: .14 .44 .025
  tags: office, tabletop
  parts: |
    box dark .14 .44 .018
    box light .02@±.015,±.045 .41 .007@.018
telephone:
  description: A desk telephone.
  size: .2 .2 .09
  tags: office, hotel, hospital, tabletop
  synonyms: desk phone, office phone
  parts: |
    box dark .2 .2 .05
    box black .2 .05@-.07 .04@.05
    box light .09@.03 .09@.03 .005@.05
