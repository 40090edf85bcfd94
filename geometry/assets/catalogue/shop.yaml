checkout_counter:
  description: A till with a belt. Customers pass along the front, and the cashier is behind.
  size: .8 2 1.25
  tags: shop
  synonyms: checkout, cashier, cashier desk, cashier counter, cash desk
  surfaces: .5@.1 1.1@-.4 .8@.9
  use: {front: .9, back: .7}
  parts: |
    box red .76 1.96 .84
    box steel .8 2 .05@.84
    box black .5@.1 1.1@-.4 .01@.89
    box dark .32@-.18 .36@.5 .12@.89
    box screen .04@-.1 .3@.5 .24@1.01
store_shelf:
  description: A shop shelving unit with goods.
  size: .5 1.2 1.7
  tags: shop
  synonyms: retail shelf, retail rack, display rack, grocery shelf, display shelf, gondola
  surfaces: .45@.025 .4@.38 .37@.15,.55,.95,1.35
  use: {front: .9}
  parts: |
    box light .05@-.225 1.2 1.7
    box grey .45@.025 1.2 .15
    box white .45@.025 1.2 .03@.52,.92,1.32
    box red .3 .32@-.41 .24@.15,.95
    box yellow .3 .34@-.03 .2@.15,.95
    box green .3 .32@-.41 .2@.55,1.35
    box blue .3 .34@-.03 .25@.55,1.35
display_case:
  description: A showcase with a glass top.
  size: .6 1.2 1
  tags: shop, restaurant, library
  synonyms: showcase, display cabinet, display counter, vitrine
  surfaces: top
  use: {front: .8}
  parts: |
    box walnut .6 1.2 .55
    box glass .6 1.2 .015@.985
    box glass .01@-.295 1.16 .435@.55
    box steel .02@±.29 .02@±.59 .435@.55
    cyl yellow .2@.12 .2@0,±.36 .1@.55
display_fridge:
  description: A drinks refrigerator with glass doors.
  size: .7 1.2 2
  tags: shop, restaurant, against_wall
  synonyms: drink fridge, drink cooler, beverage cooler
  use: {front: .9}
  parts: |
    box dark .68@-.01 1.2 2
    box glass .01@.335 .54@±.29 1.5@.2
    box orange .01@.345 .46@±.29 .16@.3,.68,1.06,1.44
    box red .01@.335 1.12 .18@1.77
chest_freezer:
  description: A freezer with sliding glass lids.
  size: .75 1.5 .85
  tags: shop, restaurant
  use: {front: .8}
  parts: |
    box white .75 1.5 .84
    box water .62 .66@±.35 .01@.84
produce_stand:
  description: A stepped stand of fruit and vegetables.
  size: .9 1.3 1.05
  tags: shop
  synonyms: fruit stand, vegetable stand, market stall
  use: {front: .9}
  parts: |
    box oak .45@.225 1.3 .65
    box oak .45@-.225 1.3 .95
    box red .38@.225 .36@±.42 .1@.65
    box yellow .38@.225 .36 .1@.65
    box green .38@-.225 .36@0,±.42 .1@.95
clothes_rack:
  description: A rail of hanging clothes.
  size: .5 1.3 1.6
  tags: shop, home, hotel
  synonyms: clothing rack, garment rack, clothes rail
  use: {front: .7}
  parts: |
    box steel .5 .03@±.635 .03
    box steel .03 .03@±.635 1.54@.03
    box steel .03 1.3 .03@1.57
    box blue .44 .06@-.45,0,.3 .8@.74
    box wine .44 .06@-.3,-.15,.15,.45 .95@.59
mannequin:
  description: A shop dummy.
  size: .36 .5 1.8
  tags: shop
  parts: |
    cyl steel .36 .36 .02
    cyl navy .13 .13@±.08 .88@.02
    box red .2 .34 .62@.9
    cyl cream .08 .08@±.21 .6@.9
    cyl cream .08 .08 .1@1.52
    ball cream .2 .2 .2@1.6
shopping_cart:
  description: A shopping trolley, its handle at the back.
  size: .95 .55 1
  tags: shop
  synonyms: shop cart, grocery cart
  parts: |
    ball black .1@-.35,.38 .1@±.21 .1
    box steel .8@.02 .45 .02@.1,.5
    box steel .03@-.38 .03@±.25 .87@.1
    box light .85@.05 .015@±.25 .38@.52
    box light .015@-.37,.4675 .5 .38@.52
    box red .11@-.42 .55 .03@.97
shopping_basket:
  description: A hand basket.
  size: .32 .45 .36
  tags: shop
  synonyms: basket
  parts: |
    box red .32 .45 .22
    box wine .28 .41 .002@.22
    box black .015@±.15 .02 .12@.22
    box black .315 .02 .02@.34
cash_register:
  description: A till.
  size: .4 .36 .35
  tags: shop, restaurant, tabletop
  synonyms: till, pos terminal
  parts: |
    box dark .4 .36 .11
    box light .18@.08 .28 .03@.11
    box dark .04@-.12 .05 .06@.11
    box screen .03@-.12 .28 .18@.17
