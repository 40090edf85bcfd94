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
  synonyms: shop shelf, supermarket shelf, retail shelf, grocery shelf, display shelf, gondola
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
