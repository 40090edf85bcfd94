lab_bench:
  description: A laboratory bench with cupboards and knee room.
  size: .75 1.8 .9
  tags: lab, hospital, school
  synonyms: lab table, lab desk, lab counter, lab workbench
  surfaces: top
  use: {front: .8}
  parts: |
    box dark .75 1.8 .04@.86
    box white .68@-.015 .5@±.63 .86
    box blue .015@.3325 .44@±.63 .16@.67
    box light .015@.3325 .44@±.63 .55@.09
