luggage_cart:
  description: A porter's cart with a hanging rail.
  size: .62 1.1 1.85
  tags: hotel, terminal
  synonyms: baggage cart, bellhop cart
  surfaces: .6 1 1.5@.22
  parts: |
    ball black .15@±.22 .15@±.45 .15
    box wine .62 1.1 .07@.15
    cyl yellow .04@±.2 .04@±.52 1.59@.22
    box yellow .44 .04@±.52 .04@1.81
    box yellow .04 1 .04@1.81
luggage_rack:
  description: A low stand for a suitcase.
  size: .45 .7 .5
  tags: hotel, against_wall
  synonyms: luggage stand
  surfaces: top
  parts: |
    box walnut .03@±.21 .03@±.335 .46
    box walnut .03@±.21 .7 .03@.46
    box black .45 .06@±.09,±.27 .01@.49
suitcase:
  description: An upright suitcase with its handle out.
  size: .26 .45 .95
  tags: hotel, terminal, home
  synonyms: luggage, baggage
  parts: |
    ball black .05@±.09 .05@±.18 .05
    box navy .26 .45 .62@.05
    box steel .015@-.1 .015@±.08 .26@.67
    box black .03@-.1 .19 .02@.93
minibar:
  description: A small refrigerator.
  size: .48 .48 .65
  tags: hotel, office, against_wall
  synonyms: mini fridge
  surfaces: top
  use: {front: .6}
  parts: |
    box black .45@-.015 .48 .65
    box glass .01@.215 .38 .53@.06
    box steel .02@.23 .02@-.2 .25@.25
stanchion:
  description: Two posts with a belt, for guiding a queue.
  size: .32 1.6 1
  tags: hotel, terminal, shop, hospital
  synonyms: queue barrier, rope barrier
  parts: |
    cyl steel .32 .32@±.64 .03
    cyl steel .06 .06@±.64 .97@.03
    box red .01 1.22 .06@.9
pool_table:
  description: A pool table.
  size: 1.3 2.3 .8
  tags: hotel, restaurant, home
  synonyms: billiard table, snooker table
  use: {front: 1, back: 1, sides: 1}
  parts: |
    box walnut .14@±.5 .14@±1 .58
    box forest 1.1 2.1 .18@.58
    box walnut .1@±.6 2.3 .22@.58
    box walnut 1.1 .1@±1.1 .22@.58
    ball white .057 .057@.5 .057@.743
