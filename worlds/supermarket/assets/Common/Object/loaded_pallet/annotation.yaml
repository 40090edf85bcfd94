name: loaded_pallet
path: Object/loaded_pallet
desc: A pallet stacked with cartons.
tags: [warehouse, shop]
face: +x
bounding_box: [[-0.6, 0.6], [-0.4, 0.4], [0.0, 1.15]]
worldgraph: {format: worldgraph-asset/1, category: loaded_pallet, synonyms: [pallet box, box pallet, pallet load]}
