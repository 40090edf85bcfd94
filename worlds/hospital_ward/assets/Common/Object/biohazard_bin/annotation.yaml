name: biohazard_bin
path: Object/biohazard_bin
desc: A bin for clinical waste.
tags: [hospital, lab]
face: +x
bounding_box: [[-0.2, 0.2], [-0.2, 0.2], [0.0, 0.65]]
worldgraph:
  format: worldgraph-asset/1
  category: biohazard_bin
  synonyms: [biohazard container, biohazard can, sharps container, sharps bin, medical waste bin]
