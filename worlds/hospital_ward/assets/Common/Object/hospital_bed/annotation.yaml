name: hospital_bed
path: Object/hospital_bed
desc: A wheeled bed with side rails, its head at the back.
tags: [hospital, against_wall]
face: +x
bounding_box: [[-1.075, 1.075], [-0.5, 0.5], [0.0, 1.0]]
worldgraph:
  format: worldgraph-asset/1
  category: hospital_bed
  synonyms: [patient bed, medical bed, ward bed, icu bed]
  use_space: [[[-0.325, 1.075], [-1.1, -0.5], [0.0, 1.8]], [[-0.325, 1.075], [0.5, 1.1], [0.0, 1.8]]]
