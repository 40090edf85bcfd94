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
    polygon: [[0.0, 3.1], [6.7, 3.1], [6.7, 7.3], [0.0, 7.3]]
    walls: {outline: true, open_to: [kitchen]}
  - {name: bathroom, polygon: [[4.6, 0.0], [6.7, 0.0], [6.7, 3.1], [4.6, 3.1]], floor: Ceramic_Tile_6, walls: outline}
  - name: kitchen
    polygon: [[0.0, 0.0], [4.6, 0.0], [4.6, 3.1], [0.0, 3.1]]
    floor: Ceramic_Tile_6
    walls: {outline: true, open_to: [living_room]}
  - name: bedroom_1
    polygon: [[3.3, 7.3], [6.7, 7.3], [6.7, 12.1], [3.3, 12.1]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
  - name: bedroom_2
    polygon: [[0.0, 7.3], [3.3, 7.3], [3.3, 12.1], [0.0, 12.1]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
  walls:
  - {path: [[4.6, 3.1], [4.3, 3.1]]}
  - {path: [[1.9, 3.1], [0.0, 3.1]]}
  doors:
  - {name: main_entrance, span: [[6.7, 3.4], [6.7, 4.3]]}
  - {name: bathroom_door, span: [[6.4, 3.1], [5.5, 3.1]]}
  - {name: bedroom_1_door, span: [[3.6, 7.3], [4.5, 7.3]]}
  - {name: bedroom_2_door, span: [[0.3, 7.3], [1.2, 7.3]]}
  objects:
  - {name: tv_stand_1, model: tv_stand, pose: [0.25, 5.393]}
  - {name: coffee_table_1, model: coffee_table, pose: [1.66, 5.393, 3.141593]}
  - {name: sofa_1, model: sofa, pose: [2.81, 5.393, 3.141593]}
  - {name: armchair_1, model: armchair, pose: [0.465, 3.565]}
  - {name: bookshelf_1, model: bookshelf, pose: [6.21, 7.1, -1.570796]}
  - {name: bookshelf_2, model: bookshelf, pose: [4.928, 3.3, 1.570796]}
  - {name: tv_1, model: tv, pose: {x: 0.25, y: 5.393, z: 0.5}}
  - {name: book_1, model: book, pose: {x: 1.66, y: 5.393, z: 0.42, yaw: 3.141593}}
  - {name: shower_1, model: shower, pose: [5.09, 0.49, 1.570796]}
  - {name: toilet_1, model: toilet, pose: [6.31, 1.737, 3.141593]}
  - {name: washbasin_1, model: washbasin, pose: [6.435, 0.315, 3.141593]}
  - {name: towel_rail_1, model: towel_rail, pose: {x: 6.62, y: 0.992, z: 0.75, yaw: 3.141593}}
  - {name: kitchen_counter_1, model: kitchen_counter, pose: [2.32, 0.34, 1.570796]}
  - {name: sink_1, model: sink, pose: [1.23, 0.34, 1.570796]}
  - {name: fridge_1, model: fridge, pose: [0.39, 0.38, 1.570796]}
  - {name: stove_1, model: stove, pose: [3.26, 0.34, 1.570796]}
  - {name: kitchen_counter_2, model: kitchen_counter, pose: [0.34, 2.46]}
  - {name: trash_can_1, model: trash_can, pose: [4.394, 0.206, 3.141593]}
  - {name: microwave_1, model: microwave, pose: {x: 2.32, y: 0.34, z: 0.9, yaw: 1.570796}}
  - {name: kettle_1, model: kettle, pose: {x: 2.701, y: 0.375, z: 0.9, yaw: 1.570796}}
  - {name: bed_1, model: bed, pose: [5.61, 9.7, 3.141593]}
  - {name: bedside_table_1, model: bedside_table, pose: [6.46, 8.635, 3.141593]}
  - {name: bedside_table_2, model: bedside_table, pose: [6.46, 10.765, 3.141593]}
  - {name: wardrobe_1, model: wardrobe, pose: [3.94, 11.76, -1.570796]}
  - {name: dresser_1, model: dresser, pose: [3.58, 10.091]}
  - {name: plant_1, model: plant, pose: [6.414, 11.814, 3.141593]}
  - {name: table_lamp_1, model: table_lamp, pose: {x: 6.46, y: 8.635, z: 0.55, yaw: 3.141593}}
  - {name: table_lamp_2, model: table_lamp, pose: {x: 6.46, y: 10.765, z: 0.55, yaw: 3.141593}}
  - {name: bed_2, model: bed, pose: [2.21, 9.7, 3.141593]}
  - {name: bedside_table_3, model: bedside_table, pose: [3.06, 8.635, 3.141593]}
  - {name: bedside_table_4, model: bedside_table, pose: [3.06, 10.765, 3.141593]}
  - {name: wardrobe_2, model: wardrobe, pose: [0.64, 11.76, -1.570796]}
  - {name: dresser_2, model: dresser, pose: [2.201, 11.82, -1.570796]}
  - {name: plant_2, model: plant, pose: [3.014, 7.586, 1.570796]}
  - {name: table_lamp_3, model: table_lamp, pose: {x: 3.06, y: 8.635, z: 0.55, yaw: 3.141593}}
  - {name: table_lamp_4, model: table_lamp, pose: {x: 3.06, y: 10.765, z: 0.55, yaw: 3.141593}}
