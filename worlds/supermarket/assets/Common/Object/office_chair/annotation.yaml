name: office_chair
path: Object/office_chair
desc: A swivel chair on castors.
tags: [office, hospital, lab, home, seat]
face: +x
bounding_box: [[-0.3, 0.3], [-0.3, 0.3], [0.0, 1.05]]
worldgraph:
  format: worldgraph-asset/1
  category: office_chair
  synonyms: [desk chair, swivel chair, task chair, computer chair, gaming chair]
