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
  synonyms: exam bed, exam couch, treatment table, massage table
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
  synonyms: surgical table, operating bed, surgical bed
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
  synonyms: vital monitor, vital station, vital sign, hospital monitor, medical monitor, heart monitor, ecg, ekg, blood pressure monitor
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
  synonyms: medical cart, hospital cart, crash cart, instrument cart, anesthesia cart, surgical cart, emergency cart
  surfaces: top
  use: {front: .6}
  parts: |
    ball black .1@±.18 .1@±.3 .1
    box light .47@-.015 .72 .82@.1
    box blue .02@.23 .64 .16@.15,.34,.53,.72
    box white .5 .75 .03@.92
wheelchair:
  description: A manual wheelchair.
  size: 1.05 .66 .92
  tags: hospital, seat
  parts: |
    box black .6@-.225 .03@±.315 .26@.17
    box black .26@-.225 .03@±.315 .6
    box black .46@-.225 .03@±.315 .46@.07
    box navy .45 .48 .05@.46
    box navy .04@-.24 .48 .41@.51
    box steel .4 .04@±.26 .03@.68
    box steel .03@.24 .03@±.24 .58@.12
    ball black .12@.24 .12@±.24 .12
    box steel .27@.39 .44 .02@.12
stretcher:
  description: A wheeled stretcher, its head at the back.
  size: 2 .65 .9
  tags: hospital
  synonyms: gurney, patient trolley, trolley bed
  parts: |
    ball black .14@±.7 .14@±.25 .14
    box steel .04@±.7 .04@±.25 .56@.14
    box yellow 2 .65 .05@.7
    box navy 1.9 .56 .08@.75
    box white .3@-.76 .45 .07@.83
overbed_table:
  description: A rolling table that reaches over a bed.
  size: .4 .8 .95
  tags: hospital
  surfaces: top
  parts: |
    box grey .04@±.17 .75 .06
    box steel .38 .05@-.35 .06
    box steel .06 .05@-.35 .86@.06
    box pine .4 .8 .03@.92
instrument_table:
  description: A wheeled steel table for instruments.
  size: .5 .8 .9
  tags: hospital, lab
  synonyms: mayo stand, mayo table, instrument stand
  surfaces: top
  parts: |
    ball black .07@±.21 .07@±.36 .07
    box steel .025@±.21 .025@±.36 .8@.07
    box light .5 .8 .03@.25,.87
anesthesia_machine:
  description: An anaesthesia workstation.
  size: .7 .8 1.5
  tags: hospital
  synonyms: anaesthesia machine, anesthetic machine, anesthesia unit
  use: {front: .7}
  parts: |
    box grey .7 .8 .14
    box white .6 .66 .72@.14
    box teal .01@.305 .56 .16@.22,.42,.62
    box white .3@-.15 .66 .64@.86
    box screen .01@.005 .36@-.1 .28@1.17
    cyl yellow .09@.06 .09@.1,.22 .2@.9
    cyl green .1@-.1 .1@.35 .7@.14
ventilator:
  description: A breathing machine on a rolling stand.
  size: .55 .55 1.4
  tags: hospital
  synonyms: respirator, dialysis machine
  parts: |
    box grey .55 .55 .1
    box steel .12 .12 .65@.1
    box white .4 .42 .32@.75
    box white .07 .38 .33@1.07
    box screen .01@.04 .32 .26@1.11
    cyl water .04@.22 .04@±.08 .45@.45
defibrillator:
  description: A portable defibrillator.
  size: .25 .32 .26
  tags: hospital, tabletop
  synonyms: aed
  parts: |
    box yellow .24@-.005 .32 .22
    box screen .01@.12 .16@-.05 .12@.06
    box red .01@.12 .05@.1 .05@.1
    box dark .14 .08@±.09 .04@.22
ultrasound_machine:
  description: An ultrasound scanner on wheels.
  size: .7 .55 1.45
  tags: hospital
  synonyms: ultrasound, ultrasound scanner
  use: {front: .6}
  parts: |
    box grey .65@-.025 .5 .12
    box white .42@-.1 .38 .72@.12
    box light .6@.05 .55 .07@.84
    box steel .05@-.2 .05 .22@.91
    box screen .05@-.17 .45 .32@1.13
xray_machine:
  description: An X-ray table under its tube.
  size: 1.2 2.1 2.1
  tags: hospital, against_wall
  synonyms: xray, xray table
  use: {front: .8}
  parts: |
    box light .6@.2 1.3 .65
    box white .8@.2 2.1 .08@.65
    box white .22@-.49 .28 2.1
    box steel .6@-.08 .12 .12@1.8
    box dark .3@.2 .35 .3@1.55
ct_scanner:
  description: A CT or MRI scanner, its couch at the front.
  size: 3.2 2.1 1.95
  tags: hospital
  synonyms: mri, mri scanner, mri machine, ct machine
  use: 2@.6 .7@±1.4 1.8
  parts: |
    box white .9@-1.15 2.1 .7
    box white .9@-1.15 .68@±.71 .75@.7
    box white .9@-1.15 1.8 .5@1.45
    box light 1.5@.6 .5 .7
    box teal 2.7@.25 .55 .08@.7
dental_chair:
  description: A reclined treatment chair with a lamp, its head at the back.
  size: 1.8 .9 1.8
  tags: hospital, seat
  synonyms: dentist chair, treatment chair, exam chair
  use: {sides: .6}
  parts: |
    box light .7 .45 .45
    box teal 1.2@.3 .58 .12@.45
    box teal .4@-.48 .58 .26@.5
    box teal .22@-.79 .3 .22@.68
    cyl white .06@-.2 .06@±.42 .7
    cyl white .05@-.2 .05@.42 1.05@.7
    box white .05@-.2 .45@.22 .05@1.75
    cyl yellow .22@-.2 .22 .08@1.67
surgical_light:
  description: An operating lamp hung from the ceiling.
  size: .7 1.4 .6
  tags: hospital, overhead
  synonyms: surgical lamp, operating lamp, operating light
  elevation: 2
  parts: |
    cyl white .7 .7@±.35 .1
    cyl steel .05 .05@±.35 .22@.1
    box steel .05 .75 .05@.32
    cyl steel .1 .1 .23@.37
privacy_curtain:
  description: A ceiling rail with its curtain, gathered and tied up.
  size: .1 2.2 .55
  tags: hospital, overhead
  synonyms: curtain rail, curtain track, hospital curtain
  elevation: 2
  parts: |
    box steel .04 2.2 .04@.51
    cyl teal .1 .1@-1.05,-.95,-.85,-.75,-.65 .51
biohazard_bin:
  description: A bin for clinical waste.
  size: .4 .4 .65
  tags: hospital, lab
  synonyms: biohazard container, biohazard can, sharps container, sharps bin, medical waste bin
  parts: |
    box yellow .37 .37 .59
    box red .4 .4 .06@.59
    box black .005@.187 .14 .14@.28
medical_scale:
  description: A column scale for weighing people.
  size: .55 .4 1.4
  tags: hospital
  synonyms: scale, weighing scale, weight scale
  use: {front: .5}
  parts: |
    box white .55 .4 .08
    box dark .38@.06 .34 .01@.08
    box white .06@-.23 .07 1.2@.08
    box screen .08@-.23 .3 .12@1.28
walker:
  description: A walking frame.
  size: .5 .58 .88
  tags: hospital, home
  synonyms: walking frame, rollator
  parts: |
    cyl steel .03@±.235 .03@±.275 .85
    box dark .5 .03@±.275 .03@.85
    box steel .03@-.235 .52 .03@.5,.8
