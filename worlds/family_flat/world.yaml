format: arena-world/2
defaults:
  floor: Walnut_Planks
  ceiling: {height: 2.6, lights: {fixture: bulb, spacing: 3.5, lumens: 1500.0, cct_K: 2700.0}}
  wall: {material: Paint_Matte}
  door: {kind: hinged}
levels:
- id: '0'
  zones:
  - name: living_room
    polygon: [[0.0, 0.0], [3.8, 0.0], [3.8, 7.9], [0.0, 7.9]]
    walls: {outline: true, open_to: [kitchen]}
  - {name: bathroom, polygon: [[0.0, 7.9], [2.1, 7.9], [2.1, 10.9], [0.0, 10.9]], floor: Ceramic_Tile_6, walls: outline}
  - name: bedroom_1
    polygon: [[2.1, 7.9], [7.6, 7.9], [7.6, 10.9], [2.1, 10.9]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
  - name: kitchen
    polygon: [[3.8, 4.2], [7.6, 4.2], [7.6, 7.9], [3.8, 7.9]]
    floor: Ceramic_Tile_6
    walls: {outline: true, open_to: [living_room]}
  - name: bedroom_2
    polygon: [[3.8, 0.0], [7.6, 0.0], [7.6, 4.2], [3.8, 4.2]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
  walls:
  - {path: [[3.8, 7.9], [3.8, 6.26]]}
  - {path: [[3.8, 4.5], [3.8, 4.2]]}
  doors:
  - {name: main_entrance, span: [[2.6, 0.0], [3.5, 0.0]]}
  - {name: bathroom_door, span: [[0.3, 7.9], [1.2, 7.9]]}
  - {name: bedroom_1_door, span: [[2.4, 7.9], [3.3, 7.9]]}
  - {name: bedroom_2_door, span: [[3.8, 3.9], [3.8, 3.0]]}
  objects:
  - {name: tv_stand_1, model: tv_stand, pose: [1.709, 0.25, 1.570796]}
  - {name: coffee_table_1, model: coffee_table, pose: [1.709, 1.66, -1.570796]}
  - {name: sofa_1, model: sofa, pose: [1.709, 2.81, -1.570796]}
  - {name: armchair_1, model: armchair, pose: [0.465, 4.415]}
  - {name: bookshelf_1, model: bookshelf, pose: [0.2, 0.951]}
  - {name: bookshelf_2, model: bookshelf, pose: [0.2, 1.874]}
  - {name: floor_lamp_1, model: floor_lamp, pose: [0.24, 0.24, 1.570796]}
  - {name: tv_1, model: tv, pose: {x: 1.709, y: 0.25, z: 0.5, yaw: 1.570796}}
  - {name: book_1, model: book, pose: {x: 1.709, y: 1.66, z: 0.42, yaw: -1.570796}}
  - {name: shower_1, model: shower, pose: [1.61, 10.41, -1.570796]}
  - {name: toilet_1, model: toilet, pose: [0.24, 10.51, -1.570796]}
  - {name: washbasin_1, model: washbasin, pose: [1.835, 8.215, 3.141593]}
  - {name: towel_rail_1, model: towel_rail, pose: {x: 2.02, y: 8.82, z: 0.75, yaw: 3.141593}}
  - {name: bed_1, model: bed, pose: [4.85, 9.81, -1.570796]}
  - {name: bedside_table_1, model: bedside_table, pose: [5.915, 10.66, -1.570796]}
  - {name: bedside_table_2, model: bedside_table, pose: [3.785, 10.66, -1.570796]}
  - {name: wardrobe_1, model: wardrobe, pose: [6.96, 10.56, -1.570796]}
  - {name: dresser_1, model: dresser, pose: [2.74, 10.62, -1.570796]}
  - {name: plant_1, model: plant, pose: [7.31, 8.19, 1.570796]}
  - {name: table_lamp_1, model: table_lamp, pose: {x: 5.915, y: 10.66, z: 0.55, yaw: -1.570796}}
  - {name: table_lamp_2, model: table_lamp, pose: {x: 3.785, y: 10.66, z: 0.55, yaw: -1.570796}}
  - {name: kitchen_counter_1, model: kitchen_counter, pose: [7.26, 6.62, 3.141593]}
  - {name: sink_1, model: sink, pose: [7.26, 5.53, 3.141593]}
  - {name: stove_1, model: stove, pose: [7.26, 7.56, 3.141593]}
  - {name: fridge_1, model: fridge, pose: [7.22, 4.59, 3.141593]}
  - {name: kitchen_counter_2, model: kitchen_counter, pose: [4.44, 7.56, -1.570796]}
  - {name: cafe_table_1, model: cafe_table, pose: [5.7, 6.05, 1.570796]}
  - {name: chair_1, model: chair, pose: [5.7, 6.68, -1.570796]}
  - {name: chair_2, model: chair, pose: [5.7, 5.42, 1.570796]}
  - {name: microwave_1, model: microwave, pose: {x: 7.26, y: 6.62, z: 0.9, yaw: -3.141593}}
  - {name: kettle_1, model: kettle, pose: {x: 7.146, y: 6.168, z: 0.9, yaw: -3.141593}}
  - {name: cup_1, model: cup, pose: {x: 5.7, y: 6.05, z: 0.75, yaw: 1.570796}}
  - {name: bed_2, model: bed, pose: [6.51, 2.1, 3.141593]}
  - {name: bedside_table_3, model: bedside_table, pose: [7.36, 1.035, 3.141593]}
  - {name: bedside_table_4, model: bedside_table, pose: [7.36, 3.165, 3.141593]}
  - {name: wardrobe_2, model: wardrobe, pose: [4.44, 0.34, 1.570796]}
  - {name: dresser_2, model: dresser, pose: [6.475, 3.92, -1.570796]}
  - {name: plant_2, model: plant, pose: [7.31, 0.29, 1.570796]}
  - {name: table_lamp_3, model: table_lamp, pose: {x: 7.36, y: 1.035, z: 0.55, yaw: -3.141593}}
  - {name: table_lamp_4, model: table_lamp, pose: {x: 7.36, y: 3.165, z: 0.55, yaw: -3.141593}}
