name: hand_dryer
path: Object/hand_dryer
desc: A warm-air hand dryer.
tags: [office, restaurant, school, wall_mounted]
face: +x
bounding_box: [[-0.09, 0.09], [-0.14, 0.14], [0.0, 0.26]]
worldgraph: {format: worldgraph-asset/1, category: hand_dryer, synonyms: [towel dispenser], elevation: 1.1}
