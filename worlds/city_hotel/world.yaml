format: arena-world/2
defaults:
  floor: Carpet_Cream
  ceiling: {height: 2.8, lights: {fixture: downlight, spacing: 2.8, lumens: 1800.0, cct_K: 3000.0}}
  wall: {material: Paint_Matte}
  door: {kind: hinged}
levels:
- id: '0'
  zones:
  - name: hallway_0
    polygon: [[0.0, 7.2], [22.7, 7.2], [22.7, 9.6], [0.0, 9.6]]
    walls: {outline: true, open_to: [lobby]}
  - name: kitchen
    polygon: [[15.5, 0.0], [20.6, 0.0], [20.6, 7.2], [15.5, 7.2]]
    floor: Ceramic_Tile_6
    walls: outline
  - {name: restaurant, polygon: [[0.0, 0.0], [15.5, 0.0], [15.5, 7.2], [0.0, 7.2]], floor: Oak_Planks, walls: outline}
  - name: lobby
    polygon: [[2.9, 9.6], [20.6, 9.6], [20.6, 15.6], [2.9, 15.6]]
    floor: Marble
    walls: {outline: true, open_to: [hallway_0]}
  - {name: restroom, polygon: [[0.0, 9.6], [2.9, 9.6], [2.9, 15.6], [0.0, 15.6]], floor: Ceramic_Tile_6, walls: outline}
  walls:
  - {path: [[2.9, 9.6], [10.55, 9.6]]}
  - {path: [[12.95, 9.6], [20.6, 9.6]]}
  doors:
  - {name: main_entrance, span: [[12.65, 15.6], [10.85, 15.6]], kind: sliding}
  - {name: kitchen_door, span: [[16.8, 7.2], [15.8, 7.2]]}
  - {name: restaurant_door, span: [[15.2, 7.2], [14.2, 7.2]]}
  - {name: restroom_door, span: [[1.6, 9.6], [2.6, 9.6]]}
  elevators:
  - {name: elevator_0, position: [21.65, 8.4], size: [2.0, 2.3, 2.0], door_side: -x, destinations: [elevator_1]}
  objects:
  - {name: fire_extinguisher_1, model: fire_extinguisher, pose: [0.13, 7.33, 1.570796]}
  - {name: notice_board_1, model: notice_board, pose: {x: 18.019, y: 9.545, z: 1.05, yaw: -1.570796}}
  - {name: kitchen_counter_1, model: kitchen_counter, pose: [15.84, 1.38]}
  - {name: sink_1, model: sink, pose: [15.84, 2.47]}
  - {name: fridge_1, model: fridge, pose: [15.88, 0.39]}
  - {name: stove_1, model: stove, pose: [20.26, 0.34, 3.141593]}
  - {name: stove_2, model: stove, pose: [20.26, 0.992, 3.141593]}
  - {name: stove_3, model: stove, pose: [20.26, 1.644, 3.141593]}
  - {name: prep_table_1, model: prep_table, pose: [18.05, 2.283, 1.570796]}
  - {name: prep_table_2, model: prep_table, pose: [18.05, 4.917, 1.570796]}
  - {name: deep_fryer_1, model: deep_fryer, pose: [15.89, 3.266]}
  - {name: dishwasher_1, model: dishwasher, pose: [18.819, 0.34, 1.570796]}
  - {name: shelf_1, model: shelf, pose: [20.36, 2.478, 3.141593]}
  - {name: shelf_2, model: shelf, pose: [20.36, 6.66, 3.141593]}
  - {name: microwave_1, model: microwave, pose: {x: 15.84, y: 1.38, z: 0.9}}
  - {name: kettle_1, model: kettle, pose: {x: 15.771, y: 1.843, z: 0.9}}
  - {name: cooking_pot_1, model: cooking_pot, pose: {x: 18.05, y: 2.283, z: 0.9, yaw: 1.570796}}
  - {name: cooking_pot_2, model: cooking_pot, pose: {x: 18.05, y: 4.917, z: 0.9, yaw: 1.570796}}
  - {name: table_1, model: table, pose: [1.937, 2.133]}
  - {name: chair_1, model: chair, pose: [2.667, 1.733, 3.141593]}
  - {name: chair_2, model: chair, pose: [2.667, 2.533, 3.141593]}
  - {name: chair_3, model: chair, pose: [1.207, 2.533]}
  - {name: chair_4, model: chair, pose: [1.207, 1.733]}
  - {name: table_2, model: table, pose: [1.937, 5.067]}
  - {name: chair_5, model: chair, pose: [2.667, 4.667, 3.141593]}
  - {name: chair_6, model: chair, pose: [2.667, 5.467, 3.141593]}
  - {name: chair_7, model: chair, pose: [1.207, 5.467]}
  - {name: chair_8, model: chair, pose: [1.207, 4.667]}
  - {name: table_3, model: table, pose: [4.843, 2.133]}
  - {name: chair_9, model: chair, pose: [5.573, 1.733, 3.141593]}
  - {name: chair_10, model: chair, pose: [5.573, 2.533, 3.141593]}
  - {name: chair_11, model: chair, pose: [4.113, 2.533]}
  - {name: chair_12, model: chair, pose: [4.113, 1.733]}
  - {name: table_4, model: table, pose: [4.843, 5.067]}
  - {name: chair_13, model: chair, pose: [5.573, 4.667, 3.141593]}
  - {name: chair_14, model: chair, pose: [5.573, 5.467, 3.141593]}
  - {name: chair_15, model: chair, pose: [4.113, 5.467]}
  - {name: chair_16, model: chair, pose: [4.113, 4.667]}
  - {name: table_5, model: table, pose: [7.75, 2.133]}
  - {name: chair_17, model: chair, pose: [8.48, 1.733, 3.141593]}
  - {name: chair_18, model: chair, pose: [8.48, 2.533, 3.141593]}
  - {name: chair_19, model: chair, pose: [7.02, 2.533]}
  - {name: chair_20, model: chair, pose: [7.02, 1.733]}
  - {name: table_6, model: table, pose: [7.75, 5.067]}
  - {name: chair_21, model: chair, pose: [8.48, 4.667, 3.141593]}
  - {name: chair_22, model: chair, pose: [8.48, 5.467, 3.141593]}
  - {name: chair_23, model: chair, pose: [7.02, 5.467]}
  - {name: chair_24, model: chair, pose: [7.02, 4.667]}
  - {name: table_7, model: table, pose: [10.657, 2.133]}
  - {name: chair_25, model: chair, pose: [11.387, 1.733, 3.141593]}
  - {name: chair_26, model: chair, pose: [11.387, 2.533, 3.141593]}
  - {name: chair_27, model: chair, pose: [9.927, 2.533]}
  - {name: chair_28, model: chair, pose: [9.927, 1.733]}
  - {name: table_8, model: table, pose: [10.657, 5.067]}
  - {name: chair_29, model: chair, pose: [11.387, 4.667, 3.141593]}
  - {name: chair_30, model: chair, pose: [11.387, 5.467, 3.141593]}
  - {name: chair_31, model: chair, pose: [9.927, 5.467]}
  - {name: chair_32, model: chair, pose: [9.927, 4.667]}
  - {name: table_9, model: table, pose: [13.563, 2.133]}
  - {name: chair_33, model: chair, pose: [14.293, 1.733, 3.141593]}
  - {name: chair_34, model: chair, pose: [14.293, 2.533, 3.141593]}
  - {name: chair_35, model: chair, pose: [12.833, 2.533]}
  - {name: chair_36, model: chair, pose: [12.833, 1.733]}
  - {name: table_10, model: table, pose: [13.563, 5.067]}
  - {name: chair_37, model: chair, pose: [14.293, 4.667, 3.141593]}
  - {name: chair_38, model: chair, pose: [14.293, 5.467, 3.141593]}
  - {name: chair_39, model: chair, pose: [12.833, 5.467]}
  - {name: chair_40, model: chair, pose: [12.833, 4.667]}
  - {name: plant_1, model: plant, pose: [0.29, 0.29, 1.570796]}
  - {name: plant_2, model: plant, pose: [0.29, 6.91]}
  - {name: reception_desk_1, model: reception_desk, pose: [4.165, 13.578]}
  - {name: office_chair_1, model: office_chair, pose: [3.4, 13.578]}
  - {name: sofa_1, model: sofa, pose: [20.11, 11.1, 3.141593]}
  - {name: coffee_table_1, model: coffee_table, pose: [18.96, 11.1]}
  - {name: sofa_2, model: sofa, pose: [20.11, 14.1, 3.141593]}
  - {name: coffee_table_2, model: coffee_table, pose: [18.96, 14.1]}
  - {name: sofa_3, model: sofa, pose: [3.94, 10.09, 1.570796]}
  - {name: coffee_table_3, model: coffee_table, pose: [3.94, 11.24, -1.570796]}
  - {name: sofa_4, model: sofa, pose: [6.543, 15.11, -1.570796]}
  - {name: coffee_table_4, model: coffee_table, pose: [6.543, 13.96, 1.570796]}
  - {name: round_table_1, model: round_table, pose: [15.073, 12.6, 3.141593]}
  - {name: chair_41, model: chair, pose: [14.193, 12.6]}
  - {name: chair_42, model: chair, pose: [15.953, 12.6, 3.141593]}
  - {name: round_table_2, model: round_table, pose: [8.427, 12.6, 3.141593]}
  - {name: chair_43, model: chair, pose: [7.547, 12.6]}
  - {name: chair_44, model: chair, pose: [9.307, 12.6, 3.141593]}
  - {name: telephone_1, model: telephone, pose: {x: 4.476, y: 14.334, z: 1.1, yaw: 3.141593}}
  - {name: book_1, model: book, pose: {x: 18.96, y: 11.1, z: 0.42}}
  - {name: book_2, model: book, pose: {x: 18.96, y: 14.1, z: 0.42}}
  - {name: book_3, model: book, pose: {x: 3.94, y: 11.24, z: 0.42, yaw: -1.570796}}
  - {name: book_4, model: book, pose: {x: 6.543, y: 13.96, z: 0.42, yaw: 1.570796}}
  - {name: vase_1, model: vase, pose: {x: 15.073, y: 12.6, z: 0.75, yaw: 3.141593}}
  - {name: vase_2, model: vase, pose: {x: 8.427, y: 12.6, z: 0.75, yaw: 3.141593}}
  - {name: cubicle_toilet_1, model: cubicle_toilet, pose: [0.79, 15.11]}
  - {name: cubicle_toilet_2, model: cubicle_toilet, pose: [0.79, 14.17]}
  - {name: cubicle_toilet_3, model: cubicle_toilet, pose: [0.79, 13.23]}
  - {name: washbasin_1, model: washbasin, pose: [2.635, 15.285, 3.141593]}
  - {name: washbasin_2, model: washbasin, pose: [2.635, 14.695, 3.141593]}
  - {name: hand_dryer_1, model: hand_dryer, pose: {x: 2.77, y: 14.253, z: 1.1, yaw: 3.141593}}
  - {name: trash_can_1, model: trash_can, pose: [0.21, 9.81, 1.570796]}
- id: '1'
  zones:
  - {name: hallway_1, polygon: [[5.8, 7.2], [22.7, 7.2], [22.7, 9.6], [5.8, 9.6]], walls: outline}
  - name: bathroom_1
    polygon: [[18.5, 4.8], [20.6, 4.8], [20.6, 7.2], [18.5, 7.2]]
    floor: Ceramic_Tile_6
    walls: outline
  - name: guest_room_1
    polygon: [[16.9, 0.0], [20.6, 0.0], [20.6, 4.8], [18.5, 4.8], [18.5, 7.2], [16.9, 7.2]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
  - name: bathroom_2
    polygon: [[13.2, 4.8], [15.3, 4.8], [15.3, 7.2], [13.2, 7.2]]
    floor: Ceramic_Tile_6
    walls: outline
  - name: guest_room_2
    polygon: [[13.2, 0.0], [16.9, 0.0], [16.9, 7.2], [15.3, 7.2], [15.3, 4.8], [13.2, 4.8]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
  - name: bathroom_3
    polygon: [[11.1, 4.8], [13.2, 4.8], [13.2, 7.2], [11.1, 7.2]]
    floor: Ceramic_Tile_6
    walls: outline
  - name: guest_room_3
    polygon: [[9.5, 0.0], [13.2, 0.0], [13.2, 4.8], [11.1, 4.8], [11.1, 7.2], [9.5, 7.2]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
  - {name: bathroom_4, polygon: [[5.8, 4.8], [7.9, 4.8], [7.9, 7.2], [5.8, 7.2]], floor: Ceramic_Tile_6, walls: outline}
  - name: guest_room_4
    polygon: [[5.8, 0.0], [9.5, 0.0], [9.5, 7.2], [7.9, 7.2], [7.9, 4.8], [5.8, 4.8]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
  - name: bathroom_5
    polygon: [[18.5, 9.6], [20.6, 9.6], [20.6, 12.0], [18.5, 12.0]]
    floor: Ceramic_Tile_6
    walls: outline
  - name: guest_room_5
    polygon: [[16.3, 9.6], [18.5, 9.6], [18.5, 12.0], [20.6, 12.0], [20.6, 15.6], [16.3, 15.6]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
  - name: bathroom_6
    polygon: [[12.0, 9.6], [14.1, 9.6], [14.1, 12.0], [12.0, 12.0]]
    floor: Ceramic_Tile_6
    walls: outline
  - name: guest_room_6
    polygon: [[12.0, 12.0], [14.1, 12.0], [14.1, 9.6], [16.3, 9.6], [16.3, 15.6], [12.0, 15.6]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
  doors:
  - {name: guest_room_1_door, span: [[18.2, 7.2], [17.2, 7.2]]}
  - {name: bathroom_1_door, span: [[18.5, 6.9], [18.5, 6.0]]}
  - {name: guest_room_2_door, span: [[16.6, 7.2], [15.6, 7.2]]}
  - {name: bathroom_2_door, span: [[15.3, 6.0], [15.3, 6.9]]}
  - {name: guest_room_3_door, span: [[10.8, 7.2], [9.8, 7.2]]}
  - {name: bathroom_3_door, span: [[11.1, 6.9], [11.1, 6.0]]}
  - {name: guest_room_4_door, span: [[9.2, 7.2], [8.2, 7.2]]}
  - {name: bathroom_4_door, span: [[7.9, 6.0], [7.9, 6.9]]}
  - {name: guest_room_5_door, span: [[16.6, 9.6], [17.6, 9.6]]}
  - {name: bathroom_5_door, span: [[18.5, 10.8], [18.5, 9.9]]}
  - {name: guest_room_6_door, span: [[15.0, 9.6], [16.0, 9.6]]}
  - {name: bathroom_6_door, span: [[14.1, 9.9], [14.1, 10.8]]}
  elevators:
  - {name: elevator_1, position: [21.65, 8.4], size: [2.0, 2.3, 2.0], door_side: -x, destinations: [elevator_0]}
  objects:
  - {name: fire_extinguisher_2, model: fire_extinguisher, pose: [5.93, 7.33, 1.570796]}
  - {name: notice_board_2, model: notice_board, pose: {x: 6.44, y: 9.545, z: 1.05, yaw: -1.570796}}
  - {name: shower_1, model: shower, pose: [20.11, 5.29, 1.570796]}
  - {name: toilet_1, model: toilet, pose: [18.74, 5.19, 1.570796]}
  - {name: washbasin_3, model: washbasin, pose: [20.285, 6.935, -1.570796]}
  - {name: towel_rail_1, model: towel_rail, pose: {x: 19.284, y: 4.88, z: 0.75, yaw: 1.570796}}
  - {name: bed_1, model: bed, pose: [17.99, 2.912]}
  - {name: bedside_table_1, model: bedside_table, pose: [17.14, 3.977]}
  - {name: bedside_table_2, model: bedside_table, pose: [17.14, 1.847]}
  - {name: wardrobe_1, model: wardrobe, pose: [17.24, 0.64]}
  - {name: desk_1, model: desk, pose: [20.21, 0.74, 3.141593]}
  - {name: office_chair_2, model: office_chair, pose: [19.52, 0.74]}
  - {name: luggage_rack_1, model: luggage_rack, pose: [17.165, 5.847]}
  - {name: table_lamp_1, model: table_lamp, pose: {x: 17.14, y: 3.977, z: 0.55}}
  - {name: table_lamp_2, model: table_lamp, pose: {x: 17.14, y: 1.847, z: 0.55}}
  - {name: monitor_1, model: monitor, pose: {x: 20.21, y: 0.74, z: 0.75, yaw: -3.141593}}
  - {name: shower_2, model: shower, pose: [13.69, 5.29, 1.570796]}
  - {name: toilet_2, model: toilet, pose: [13.59, 6.96]}
  - {name: washbasin_4, model: washbasin, pose: [14.985, 5.065, 1.570796]}
  - {name: towel_rail_2, model: towel_rail, pose: {x: 14.96, y: 7.12, z: 0.75, yaw: -1.570796}}
  - {name: bed_2, model: bed, pose: [15.81, 2.912, 3.141593]}
  - {name: bedside_table_3, model: bedside_table, pose: [16.66, 1.847, 3.141593]}
  - {name: bedside_table_4, model: bedside_table, pose: [16.66, 3.977, 3.141593]}
  - {name: wardrobe_2, model: wardrobe, pose: [16.56, 0.64, 3.141593]}
  - {name: desk_2, model: desk, pose: [13.59, 0.74]}
  - {name: office_chair_3, model: office_chair, pose: [14.28, 0.74, 3.141593]}
  - {name: luggage_rack_2, model: luggage_rack, pose: [13.465, 1.826]}
  - {name: table_lamp_3, model: table_lamp, pose: {x: 16.66, y: 1.847, z: 0.55, yaw: -3.141593}}
  - {name: table_lamp_4, model: table_lamp, pose: {x: 16.66, y: 3.977, z: 0.55, yaw: -3.141593}}
  - {name: monitor_2, model: monitor, pose: {x: 13.59, y: 0.74, z: 0.75}}
  - {name: shower_3, model: shower, pose: [12.71, 5.29, 1.570796]}
  - {name: toilet_3, model: toilet, pose: [11.34, 5.19, 1.570796]}
  - {name: washbasin_5, model: washbasin, pose: [12.885, 6.935, -1.570796]}
  - {name: towel_rail_3, model: towel_rail, pose: {x: 11.884, y: 4.88, z: 0.75, yaw: 1.570796}}
  - {name: bed_3, model: bed, pose: [10.59, 2.912]}
  - {name: bedside_table_5, model: bedside_table, pose: [9.74, 3.977]}
  - {name: bedside_table_6, model: bedside_table, pose: [9.74, 1.847]}
  - {name: wardrobe_3, model: wardrobe, pose: [9.84, 0.64]}
  - {name: desk_3, model: desk, pose: [12.81, 0.74, 3.141593]}
  - {name: office_chair_4, model: office_chair, pose: [12.12, 0.74]}
  - {name: luggage_rack_3, model: luggage_rack, pose: [9.765, 5.847]}
  - {name: table_lamp_5, model: table_lamp, pose: {x: 9.74, y: 3.977, z: 0.55}}
  - {name: table_lamp_6, model: table_lamp, pose: {x: 9.74, y: 1.847, z: 0.55}}
  - {name: monitor_3, model: monitor, pose: {x: 12.81, y: 0.74, z: 0.75, yaw: -3.141593}}
  - {name: shower_4, model: shower, pose: [6.29, 5.29, 1.570796]}
  - {name: toilet_4, model: toilet, pose: [6.19, 6.96]}
  - {name: washbasin_6, model: washbasin, pose: [7.585, 5.065, 1.570796]}
  - {name: towel_rail_4, model: towel_rail, pose: {x: 7.56, y: 7.12, z: 0.75, yaw: -1.570796}}
  - {name: bed_4, model: bed, pose: [8.41, 2.912, 3.141593]}
  - {name: bedside_table_7, model: bedside_table, pose: [9.26, 1.847, 3.141593]}
  - {name: bedside_table_8, model: bedside_table, pose: [9.26, 3.977, 3.141593]}
  - {name: wardrobe_4, model: wardrobe, pose: [9.16, 0.64, 3.141593]}
  - {name: desk_4, model: desk, pose: [6.19, 0.74]}
  - {name: office_chair_5, model: office_chair, pose: [6.88, 0.74, 3.141593]}
  - {name: luggage_rack_4, model: luggage_rack, pose: [6.065, 1.826]}
  - {name: table_lamp_7, model: table_lamp, pose: {x: 9.26, y: 1.847, z: 0.55, yaw: -3.141593}}
  - {name: table_lamp_8, model: table_lamp, pose: {x: 9.26, y: 3.977, z: 0.55, yaw: -3.141593}}
  - {name: monitor_4, model: monitor, pose: {x: 6.19, y: 0.74, z: 0.75}}
  - {name: shower_5, model: shower, pose: [20.11, 10.09, 1.570796]}
  - {name: toilet_5, model: toilet, pose: [20.21, 11.76, 3.141593]}
  - {name: washbasin_7, model: washbasin, pose: [18.815, 11.735, -1.570796]}
  - {name: towel_rail_5, model: towel_rail, pose: {x: 18.84, y: 9.68, z: 0.75, yaw: 1.570796}}
  - {name: bed_5, model: bed, pose: [17.39, 13.576]}
  - {name: bedside_table_9, model: bedside_table, pose: [16.54, 14.641]}
  - {name: bedside_table_10, model: bedside_table, pose: [16.54, 12.511]}
  - {name: wardrobe_5, model: wardrobe, pose: [19.96, 15.26, -1.570796]}
  - {name: desk_5, model: desk, pose: [16.69, 11.519]}
  - {name: office_chair_6, model: office_chair, pose: [17.38, 11.519, 3.141593]}
  - {name: armchair_1, model: armchair, pose: [20.135, 13.8, 3.141593]}
  - {name: luggage_rack_5, model: luggage_rack, pose: [16.69, 15.335, -1.570796]}
  - {name: table_lamp_9, model: table_lamp, pose: {x: 16.54, y: 14.641, z: 0.55}}
  - {name: table_lamp_10, model: table_lamp, pose: {x: 16.54, y: 12.511, z: 0.55}}
  - {name: monitor_5, model: monitor, pose: {x: 16.69, y: 11.519, z: 0.75}}
  - {name: shower_6, model: shower, pose: [12.49, 10.09, 1.570796]}
  - {name: toilet_6, model: toilet, pose: [12.39, 11.76]}
  - {name: washbasin_8, model: washbasin, pose: [13.785, 11.735, -1.570796]}
  - {name: towel_rail_6, model: towel_rail, pose: {x: 13.76, y: 9.68, z: 0.75, yaw: 1.570796}}
  - {name: bed_6, model: bed, pose: [14.15, 14.51, -1.570796]}
  - {name: bedside_table_11, model: bedside_table, pose: [15.215, 15.36, -1.570796]}
  - {name: bedside_table_12, model: bedside_table, pose: [13.085, 15.36, -1.570796]}
  - {name: wardrobe_6, model: wardrobe, pose: [15.96, 12.698, 3.141593]}
  - {name: desk_6, model: desk, pose: [15.91, 11.323, 3.141593]}
  - {name: office_chair_7, model: office_chair, pose: [15.22, 11.323]}
  - {name: armchair_2, model: armchair, pose: [12.465, 12.465]}
  - {name: luggage_rack_6, model: luggage_rack, pose: [16.035, 15.21, 3.141593]}
  - {name: table_lamp_11, model: table_lamp, pose: {x: 15.215, y: 15.36, z: 0.55, yaw: -1.570796}}
  - {name: table_lamp_12, model: table_lamp, pose: {x: 13.085, y: 15.36, z: 0.55, yaw: -1.570796}}
  - {name: monitor_6, model: monitor, pose: {x: 15.91, y: 11.323, z: 0.75, yaw: -3.141593}}
