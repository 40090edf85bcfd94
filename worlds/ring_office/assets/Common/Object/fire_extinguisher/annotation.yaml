name: fire_extinguisher
path: Object/fire_extinguisher
desc: A portable fire extinguisher.
tags: [office, warehouse, hospital, school, lab, against_wall]
face: +x
bounding_box: [[-0.09, 0.09], [-0.09, 0.09], [0.0, 0.58]]
worldgraph: {format: worldgraph-asset/1, category: fire_extinguisher, synonyms: [extinguisher]}
