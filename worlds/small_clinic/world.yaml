# A small world written by hand, to start your own from. What it means is in kg.ttl.
format: arena-world/2
defaults:
  floor: Ceramic_Tile_6
  ceiling: {height: 2.7, lights: {lumens: 3600}}
  wall: {material: Plaster_Wall}
levels:
- id: '0'
  zones:
  - {name: lobby, polygon: [[0, 0], [5, 0], [5, 11], [0, 11]], floor: Oak_Planks, walls: {open_to: [hallway]}}
  - name: hallway
    polygon: [[5, 4.3], [17, 4.3], [17, 6.7], [5, 6.7]]
    walls: {open_to: [lobby]}
    semantics: [{state: max_speed, value: 1.0}]
  - {name: room_1, polygon: [[5, 6.7], [9, 6.7], [9, 11], [5, 11]], walls: outline}
  - {name: room_2, polygon: [[9, 6.7], [13, 6.7], [13, 11], [9, 11]], walls: outline}
  - {name: exam, polygon: [[13, 6.7], [17, 6.7], [17, 11], [13, 11]], walls: outline}
  - {name: wc, polygon: [[5, 0], [8, 0], [8, 4.3], [5, 4.3]], walls: outline}
  - {name: station, polygon: [[8, 0], [13, 0], [13, 4.3], [8, 4.3]], walls: outline}
  - name: pharmacy
    polygon: [[13, 0], [17, 0], [17, 4.3], [13, 4.3]]
    walls: outline
    semantics: [{predicate: restricted, value: true}]
  doors:
  - {name: entrance, span: [[0, 4.6], [0, 6.4]]}
  - {name: room_1_door, span: [[5.4, 6.7], [6.6, 6.7]]}
  - {name: room_2_door, span: [[9.4, 6.7], [10.6, 6.7]]}
  - {name: exam_door, span: [[13.4, 6.7], [14.6, 6.7]]}
  - {name: wc_door, span: [[5.4, 4.3], [6.4, 4.3]], kind: hinged, swing_direction: -1}
  - {name: station_door, span: [[8.5, 4.3], [9.7, 4.3]]}
  - {name: pharmacy_door, span: [[13, 2.9], [13, 3.8]], kind: hinged, swing_direction: -1}
  objects:
  - {name: front_desk, model: reception_desk, pose: [2.5, 9, -1.5708]}
  - {name: sofa, model: sofa, pose: [2.5, 0.55, 1.5708]}
  - {name: plant, model: plant, pose: [0.5, 0.5]}
  - {name: water, model: water_dispenser, pose: [4.7, 2.5, 3.1416]}
  - {name: bed_1, model: hospital_bed, pose: [7.4, 9.8, -1.5708]}
  - {name: bedside_1, model: bedside_table, pose: [8.4, 10.7, -1.5708]}
  - {name: bed_2, model: hospital_bed, pose: [11.4, 9.8, -1.5708]}
  - {name: bedside_2, model: bedside_table, pose: [12.4, 10.7, -1.5708]}
  - {name: couch, model: exam_table, pose: [15.6, 9.8, -1.5708]}
  - {name: toilet, model: toilet, pose: [6.5, 0.42, 1.5708]}
  - {name: basin, model: washbasin, pose: [7.7, 2.2, 3.1416]}
  - {name: desk, model: desk, pose: [10.5, 0.45, 1.5708]}
  - {name: desk_chair, model: office_chair, pose: [10.5, 1.25, -1.5708]}
  - {name: medicines, model: medical_cabinet, pose: [16.7, 2, 3.1416]}
