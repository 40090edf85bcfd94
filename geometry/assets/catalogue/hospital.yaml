hospital_bed:
  description: A wheeled bed with side rails, its head at the back.
  size: 2.15 1 1
  tags: hospital, against_wall
  synonyms: patient bed, medical bed, ward bed, icu bed
  use: 1.4@.375 .6@±.8 1.8
  parts: |
    ball black .12@±.85 .12@±.38 .12
    box grey 1.8 .8 .06@.12
    box steel .15@±.6 .3 .27@.18
    box white 2.05 .9 .2@.45
    box teal 1.35@.34 .92 .1@.58
    box cream .36@-.78 .6 .1@.65
    box light .05@-1.05 .94 .6@.4
    box light .05@1.05 .94 .45@.4
    box steel .9@-.25 .04@±.48 .22@.6
medical_cabinet:
  description: A tall cabinet with glass doors, for medicines and supplies.
  size: .45 .9 1.9
  tags: hospital, lab, against_wall
  synonyms: medicine cabinet, drug cabinet, supply cabinet, instrument cabinet
  use: {front: .7}
  parts: |
    box white .43@-.01 .9 1.9
    box glass .01@.21 .4@±.22 .95@.88
    box light .01@.21 .4@±.22 .72@.1
    box red .01@.22 .24 .08@1.36
    box red .01@.22 .08 .24@1.28
exam_table:
  description: A padded examination couch, its head at the back.
  size: 1.9 .7 .95
  tags: hospital
  synonyms: examination table, exam bed, examination bed, exam couch, examination couch, treatment table, massage table
  use: 1.2@.35 .6@±.65 1.8
  parts: |
    box light 1.4 .58 .66
    box teal 1.9 .7 .12@.66
    box teal .55@-.675 .7 .1@.78
    box white .3@-.75 .45 .07@.88
    box white 1.3@.27 .5 .005@.78
operating_table:
  description: A surgical table on a column, its head at the back.
  size: 2 .6 .95
  tags: hospital
  synonyms: surgical table, surgery table, operation table, operating bed, surgical bed
  use: {sides: .8}
  parts: |
    box grey 1 .5 .12
    box steel .32 .26 .68@.12
    box steel 1.96 .6 .05@.8
    box forest .3@-.85 .32 .1@.85
    box forest .82@-.27,.59 .54 .08@.85
iv_stand:
  description: A wheeled pole for drip bags.
  size: .5 .5 1.9
  tags: hospital
  synonyms: iv pole, drip stand, infusion stand, iv
  parts: |
    box grey .5 .04 .05
    box grey .04 .5 .05
    cyl steel .03 .03 1.83@.05
    box steel .02 .36 .02@1.88
    box glass .04 .11@±.14 .22@1.65
patient_monitor:
  description: A vital-signs monitor on a rolling stand.
  size: .5 .5 1.45
  tags: hospital
  synonyms: vital monitor, vital sign, vital signs monitor, vitals, heart monitor, ecg, ekg, bp monitor
  parts: |
    box grey .5 .05 .06
    box grey .05 .5 .06
    cyl steel .04 .04 1.07@.06
    box white .14 .4 .32@1.13
    box screen .01@.075 .33 .24@1.17
    box green .005@.082 .28 .02@1.25,1.33
supply_cart:
  description: A wheeled cart of drawers.
  size: .5 .75 .95
  tags: hospital, lab
  synonyms: medical cart, crash cart, medication cart, medicine cart, surgical cart, emergency cart
  surfaces: top
  use: {front: .6}
  parts: |
    ball black .1@±.18 .1@±.3 .1
    box light .47@-.015 .72 .82@.1
    box blue .02@.23 .64 .16@.15,.34,.53,.72
    box white .5 .75 .03@.92
