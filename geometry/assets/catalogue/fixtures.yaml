painting:
  description: A framed picture.
  size: .04 .9 .65
  tags: home, hotel, office, restaurant, wall_mounted
  synonyms: picture, picture frame, portrait, poster, artwork, wall art, photo
  elevation: 1.25
  parts: |
    box walnut .03@-.005 .9 .65
    box glass .005@.0125 .8 .55@.05
    box green .005@.0175 .8 .2@.05
    box yellow .005@.0175 .1@.2 .1@.42
mirror:
  description: A framed mirror.
  size: .03 .6 .9
  tags: home, hotel, shop, wall_mounted
  elevation: 1.05
  parts: |
    box steel .025@-.0025 .6 .9
    box glass .005@.0125 .54 .84@.03
clock:
  description: A square wall clock.
  size: .04 .3 .3
  tags: office, school, hospital, home, wall_mounted
  elevation: 2
  parts: |
    box dark .03@-.005 .3 .3
    box white .005@.0125 .26 .26@.02
    box black .005@.0175 .012 .11@.15
    box black .005@.0175 .08@.035 .014@.143
notice_board:
  description: A cork board with notices.
  size: .03 1.2 .9
  tags: school, office, hospital, wall_mounted
  synonyms: bulletin board, pin board, cork board
  elevation: 1.05
  parts: |
    box card .025@-.0025 1.2 .9
    box white .005@.0125 .21@-.4,0,.35 .3@.5
    box yellow .005@.0125 .18@-.25,.2 .18@.14
exit_sign:
  description: A green exit sign.
  size: .05 .36 .18
  tags: office, hospital, school, hotel, shop, wall_mounted
  synonyms: sign, wall sign
  elevation: 2.15
  parts: |
    box green .045@-.0025 .36 .18
    box white .005@.0225 .26 .025@.0775
    box white .005@.0225 .025@.06 .12@.03
    box white .005@.0225 .025@.085 .07@.055
wall_shelf:
  description: A single shelf on brackets.
  size: .25 .9 .15
  tags: home, office, lab, wall_mounted
  synonyms: floating shelf
  elevation: 1.35
  surfaces: .25 .9 .4@.15
  parts: |
    box oak .25 .9 .03@.12
    box dark .18@-.035 .02@±.33 .12
wall_cabinet:
  description: A cupboard hung above a worktop.
  size: .35 .9 .7
  tags: home, lab, restaurant, wall_mounted
  synonyms: upper cabinet
  elevation: 1.45
  parts: |
    box light .32@-.015 .9 .7
    box white .015@.1525 .42@±.22 .66@.02
    box dark .015@.1675 .02@±.05 .12@.06
first_aid_kit:
  description: A first-aid box.
  size: .12 .35 .3
  tags: office, warehouse, school, lab, wall_mounted
  synonyms: first aid box, first aid
  elevation: 1.3
  parts: |
    box green .115@-.0025 .35 .3
    box white .005@.0575 .18 .06@.12
    box white .005@.0575 .06 .18@.06
air_conditioner:
  description: The indoor unit of an air conditioner.
  size: .22 .9 .3
  tags: home, office, hotel, wall_mounted
  synonyms: aircon
  elevation: 2.1
  parts: |
    box white .215@-.0025 .9 .3
    box dark .005@.1075 .8 .015@.03,.06
curtain:
  description: A pair of window curtains on a rod.
  size: .1 1.8 2.2
  tags: home, hotel, wall_mounted
  synonyms: drape
  elevation: .1
  parts: |
    box dark .03 1.8 .03@2.17
    cyl wine .1 .1@±.52,±.62,±.72,±.82 2.17
ceiling_light:
  description: A pendant lamp.
  size: .4 .4 .45
  tags: home, restaurant, hotel, office, overhead
  synonyms: ceiling lamp, pendant lamp, pendant light, hanging lamp, warehouse lamp, chandelier
  elevation: 2.1
  parts: |
    ball yellow .12 .12 .12
    cyl cream .4 .4 .14@.06
    cyl dark .015 .015 .25@.2
ceiling_fan:
  description: A fan with four blades.
  size: 1.2 1.2 .3
  tags: home, restaurant, overhead
  elevation: 2.25
  parts: |
    cyl dark .2 .2 .12
    box oak 1.2 .13 .015@.06
    box oak .13 1.2 .015@.06
    cyl dark .03 .03 .18@.12
projector:
  description: A projector hung from the ceiling.
  size: .3 .35 .3
  tags: school, office, overhead
  elevation: 2.25
  parts: |
    box white .27@-.015 .35 .11
    ball screen .08@.11 .08@.08 .08@.015
    cyl grey .04 .04 .19@.11
