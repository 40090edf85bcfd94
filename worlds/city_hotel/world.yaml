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
    polygon: [[6.6, 0.0], [9.0, 0.0], [9.0, 21.3], [6.6, 21.3]]
    walls: {outline: true, open_to: [lobby]}
  - {name: kitchen, polygon: [[0.0, 2.1], [6.6, 2.1], [6.6, 7.6], [0.0, 7.6]], floor: Ceramic_Tile_6, walls: outline}
  - {name: restaurant, polygon: [[0.0, 7.6], [6.6, 7.6], [6.6, 21.3], [0.0, 21.3]], floor: Oak_Planks, walls: outline}
  - name: lobby
    polygon: [[9.0, 2.1], [15.0, 2.1], [15.0, 18.8], [9.0, 18.8]]
    floor: Marble
    walls: {outline: true, open_to: [hallway_0]}
  - name: restroom
    polygon: [[9.0, 18.8], [15.0, 18.8], [15.0, 21.3], [9.0, 21.3]]
    floor: Ceramic_Tile_6
    walls: outline
  walls:
  - {path: [[9.0, 18.8], [9.0, 11.65]]}
  - {path: [[9.0, 9.25], [9.0, 2.1]]}
  doors:
  - {name: main_entrance, span: [[15.0, 9.55], [15.0, 11.35]], kind: sliding}
  - {name: kitchen_door, span: [[6.6, 6.3], [6.6, 7.3]]}
  - {name: restaurant_door, span: [[6.6, 7.9], [6.6, 8.9]]}
  - {name: restroom_door, span: [[9.0, 20.1], [9.0, 19.1]]}
  elevators:
  - {name: elevator_0, position: [7.8, 1.05], size: [2.3, 2.0, 2.0], door_side: +y, destinations: [elevator_1]}
  objects:
  - {name: fire_extinguisher_1, model: fire_extinguisher, pose: [6.73, 21.17]}
  - {name: notice_board_1, model: notice_board, pose: {x: 8.945, y: 4.84, z: 1.05, yaw: 3.141593}}
  - {name: kitchen_counter_1, model: kitchen_counter, pose: [0.34, 3.48]}
  - {name: sink_1, model: sink, pose: [0.34, 4.57]}
  - {name: fridge_1, model: fridge, pose: [0.38, 2.49]}
  - {name: stove_1, model: stove, pose: [1.82, 2.44, 1.570796]}
  - {name: stove_2, model: stove, pose: [0.34, 7.26, -1.570796]}
  - {name: stove_3, model: stove, pose: [2.511, 2.44, 1.570796]}
  - {name: prep_table_1, model: prep_table, pose: [2.083, 4.85]}
  - {name: prep_table_2, model: prep_table, pose: [4.517, 4.85]}
  - {name: deep_fryer_1, model: deep_fryer, pose: [0.39, 5.844]}
  - {name: dishwasher_1, model: dishwasher, pose: [6.26, 2.44, 1.570796]}
  - {name: shelf_1, model: shelf, pose: [1.23, 7.36, -1.570796]}
  - {name: shelf_2, model: shelf, pose: [2.314, 7.36, -1.570796]}
  - {name: microwave_1, model: microwave, pose: {x: 0.34, y: 3.48, z: 0.9}}
  - {name: kettle_1, model: kettle, pose: {x: 0.298, y: 3.861, z: 0.9}}
  - {name: cooking_pot_1, model: cooking_pot, pose: {x: 2.083, y: 4.85, z: 0.9}}
  - {name: cooking_pot_2, model: cooking_pot, pose: {x: 4.517, y: 4.85, z: 0.9}}
  - {name: table_1, model: table, pose: [1.933, 19.142, -1.570796]}
  - {name: chair_1, model: chair, pose: [1.533, 18.412, 1.570796]}
  - {name: chair_2, model: chair, pose: [2.333, 18.412, 1.570796]}
  - {name: chair_3, model: chair, pose: [2.333, 19.872, -1.570796]}
  - {name: chair_4, model: chair, pose: [1.533, 19.872, -1.570796]}
  - {name: table_2, model: table, pose: [4.667, 19.142, -1.570796]}
  - {name: chair_5, model: chair, pose: [4.267, 18.412, 1.570796]}
  - {name: chair_6, model: chair, pose: [5.067, 18.412, 1.570796]}
  - {name: chair_7, model: chair, pose: [5.067, 19.872, -1.570796]}
  - {name: chair_8, model: chair, pose: [4.267, 19.872, -1.570796]}
  - {name: table_3, model: table, pose: [1.933, 16.014, -1.570796]}
  - {name: chair_9, model: chair, pose: [1.533, 15.284, 1.570796]}
  - {name: chair_10, model: chair, pose: [2.333, 15.284, 1.570796]}
  - {name: chair_11, model: chair, pose: [2.333, 16.744, -1.570796]}
  - {name: chair_12, model: chair, pose: [1.533, 16.744, -1.570796]}
  - {name: table_4, model: table, pose: [4.667, 16.014, -1.570796]}
  - {name: chair_13, model: chair, pose: [4.267, 15.284, 1.570796]}
  - {name: chair_14, model: chair, pose: [5.067, 15.284, 1.570796]}
  - {name: chair_15, model: chair, pose: [5.067, 16.744, -1.570796]}
  - {name: chair_16, model: chair, pose: [4.267, 16.744, -1.570796]}
  - {name: table_5, model: table, pose: [1.933, 12.886, -1.570796]}
  - {name: chair_17, model: chair, pose: [1.533, 12.156, 1.570796]}
  - {name: chair_18, model: chair, pose: [2.333, 12.156, 1.570796]}
  - {name: chair_19, model: chair, pose: [2.333, 13.616, -1.570796]}
  - {name: chair_20, model: chair, pose: [1.533, 13.616, -1.570796]}
  - {name: table_6, model: table, pose: [4.667, 12.886, -1.570796]}
  - {name: chair_21, model: chair, pose: [4.267, 12.156, 1.570796]}
  - {name: chair_22, model: chair, pose: [5.067, 12.156, 1.570796]}
  - {name: chair_23, model: chair, pose: [5.067, 13.616, -1.570796]}
  - {name: chair_24, model: chair, pose: [4.267, 13.616, -1.570796]}
  - {name: table_7, model: table, pose: [1.933, 9.758, -1.570796]}
  - {name: chair_25, model: chair, pose: [1.533, 9.028, 1.570796]}
  - {name: chair_26, model: chair, pose: [2.333, 9.028, 1.570796]}
  - {name: chair_27, model: chair, pose: [2.333, 10.488, -1.570796]}
  - {name: chair_28, model: chair, pose: [1.533, 10.488, -1.570796]}
  - {name: table_8, model: table, pose: [4.667, 9.758, -1.570796]}
  - {name: chair_29, model: chair, pose: [4.267, 9.028, 1.570796]}
  - {name: chair_30, model: chair, pose: [5.067, 9.028, 1.570796]}
  - {name: chair_31, model: chair, pose: [5.067, 10.488, -1.570796]}
  - {name: chair_32, model: chair, pose: [4.267, 10.488, -1.570796]}
  - {name: plant_1, model: plant, pose: [0.286, 7.886]}
  - {name: plant_2, model: plant, pose: [0.286, 21.014]}
  - {name: reception_desk_1, model: reception_desk, pose: [12.0, 17.535, -1.570796]}
  - {name: office_chair_1, model: office_chair, pose: [12.0, 18.3, -1.570796]}
  - {name: sofa_1, model: sofa, pose: [10.5, 2.59, 1.570796]}
  - {name: coffee_table_1, model: coffee_table, pose: [10.5, 3.74, -1.570796]}
  - {name: sofa_2, model: sofa, pose: [13.5, 2.59, 1.570796]}
  - {name: coffee_table_2, model: coffee_table, pose: [13.5, 3.74, -1.570796]}
  - {name: sofa_3, model: sofa, pose: [9.49, 15.567]}
  - {name: coffee_table_3, model: coffee_table, pose: [10.64, 15.567, 3.141593]}
  - {name: sofa_4, model: sofa, pose: [9.49, 5.82]}
  - {name: coffee_table_4, model: coffee_table, pose: [10.64, 5.82, 3.141593]}
  - {name: round_table_1, model: round_table, pose: [12.0, 13.607, -1.570796]}
  - {name: chair_33, model: chair, pose: [12.0, 12.727, 1.570796]}
  - {name: chair_34, model: chair, pose: [12.0, 14.487, -1.570796]}
  - {name: round_table_2, model: round_table, pose: [12.0, 7.293, -1.570796]}
  - {name: chair_35, model: chair, pose: [12.0, 6.413, 1.570796]}
  - {name: chair_36, model: chair, pose: [12.0, 8.173, -1.570796]}
  - {name: plant_3, model: plant, pose: [9.286, 18.514]}
  - {name: plant_4, model: plant, pose: [14.714, 18.514, 3.141593]}
  - {name: telephone_1, model: telephone, pose: {x: 12.144, y: 17.257, z: 1.1, yaw: 1.570796}}
  - {name: book_1, model: book, pose: {x: 10.5, y: 3.74, z: 0.42, yaw: -1.570796}}
  - {name: book_2, model: book, pose: {x: 13.5, y: 3.74, z: 0.42, yaw: -1.570796}}
  - {name: book_3, model: book, pose: {x: 10.64, y: 15.567, z: 0.42, yaw: 3.141593}}
  - {name: book_4, model: book, pose: {x: 10.64, y: 5.82, z: 0.42, yaw: 3.141593}}
  - {name: vase_1, model: vase, pose: {x: 12.0, y: 13.607, z: 0.75, yaw: -1.570796}}
  - {name: vase_2, model: vase, pose: {x: 12.0, y: 7.293, z: 0.75, yaw: -1.570796}}
  - {name: toilet_1, model: toilet, pose: [14.76, 19.19, 1.570796]}
  - {name: washbasin_1, model: washbasin, pose: [14.188, 19.065, 1.570796]}
  - {name: hand_dryer_1, model: hand_dryer, pose: {x: 14.82, y: 21.17, z: 1.1, yaw: -1.570796}}
  - {name: trash_can_1, model: trash_can, pose: [14.794, 21.094, 3.141593]}
- id: '1'
  zones:
  - {name: hallway_1, polygon: [[6.6, 0.0], [9.0, 0.0], [9.0, 19.3], [6.6, 19.3]], walls: outline}
  - {name: bathroom_1, polygon: [[4.2, 2.1], [6.6, 2.1], [6.6, 4.2], [4.2, 4.2]], floor: Ceramic_Tile_6, walls: outline}
  - name: guest_room_1
    polygon: [[0.0, 2.1], [4.2, 2.1], [4.2, 4.2], [6.6, 4.2], [6.6, 6.0], [0.0, 6.0]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
  - {name: bathroom_2, polygon: [[4.2, 7.8], [6.6, 7.8], [6.6, 9.9], [4.2, 9.9]], floor: Ceramic_Tile_6, walls: outline}
  - name: guest_room_2
    polygon: [[0.0, 6.0], [6.6, 6.0], [6.6, 7.8], [4.2, 7.8], [4.2, 9.9], [0.0, 9.9]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
  - name: bathroom_3
    polygon: [[9.0, 2.1], [11.4, 2.1], [11.4, 4.2], [9.0, 4.2]]
    floor: Ceramic_Tile_6
    walls: outline
  - name: guest_room_3
    polygon: [[9.0, 4.2], [11.4, 4.2], [11.4, 2.1], [15.0, 2.1], [15.0, 6.4], [9.0, 6.4]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
  - name: bathroom_4
    polygon: [[9.0, 8.6], [11.4, 8.6], [11.4, 10.7], [9.0, 10.7]]
    floor: Ceramic_Tile_6
    walls: outline
  - name: guest_room_4
    polygon: [[9.0, 6.4], [15.0, 6.4], [15.0, 10.7], [11.4, 10.7], [11.4, 8.6], [9.0, 8.6]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
  - name: bathroom_5
    polygon: [[9.0, 10.7], [11.4, 10.7], [11.4, 12.8], [9.0, 12.8]]
    floor: Ceramic_Tile_6
    walls: outline
  - name: guest_room_5
    polygon: [[9.0, 12.8], [11.4, 12.8], [11.4, 10.7], [15.0, 10.7], [15.0, 15.0], [9.0, 15.0]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
  - name: bathroom_6
    polygon: [[9.0, 17.2], [11.4, 17.2], [11.4, 19.3], [9.0, 19.3]]
    floor: Ceramic_Tile_6
    walls: outline
  - name: guest_room_6
    polygon: [[9.0, 15.0], [15.0, 15.0], [15.0, 19.3], [11.4, 19.3], [11.4, 17.2], [9.0, 17.2]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
  doors:
  - {name: guest_room_1_door, span: [[6.6, 4.7], [6.6, 5.7]]}
  - {name: bathroom_1_door, span: [[6.3, 4.2], [5.4, 4.2]]}
  - {name: guest_room_2_door, span: [[6.6, 6.3], [6.6, 7.3]]}
  - {name: bathroom_2_door, span: [[5.4, 7.8], [6.3, 7.8]]}
  - {name: guest_room_3_door, span: [[9.0, 6.1], [9.0, 5.1]]}
  - {name: bathroom_3_door, span: [[10.2, 4.2], [9.3, 4.2]]}
  - {name: guest_room_4_door, span: [[9.0, 7.7], [9.0, 6.7]]}
  - {name: bathroom_4_door, span: [[9.3, 8.6], [10.2, 8.6]]}
  - {name: guest_room_5_door, span: [[9.0, 14.7], [9.0, 13.7]]}
  - {name: bathroom_5_door, span: [[10.2, 12.8], [9.3, 12.8]]}
  - {name: guest_room_6_door, span: [[9.0, 16.3], [9.0, 15.3]]}
  - {name: bathroom_6_door, span: [[9.3, 17.2], [10.2, 17.2]]}
  elevators:
  - {name: elevator_1, position: [7.8, 1.05], size: [2.3, 2.0, 2.0], door_side: +y, destinations: [elevator_0]}
  objects:
  - {name: fire_extinguisher_2, model: fire_extinguisher, pose: [6.73, 19.17]}
  - {name: notice_board_2, model: notice_board, pose: {x: 8.945, y: 18.66, z: 1.05, yaw: 3.141593}}
  - {name: shower_1, model: shower, pose: [4.69, 2.59, 1.570796]}
  - {name: toilet_2, model: toilet, pose: [6.36, 2.49, 1.570796]}
  - {name: washbasin_2, model: washbasin, pose: [5.793, 2.365, 1.570796]}
  - {name: towel_rail_1, model: towel_rail, pose: {x: 6.52, y: 3.86, z: 0.75, yaw: 3.141593}}
  - {name: bed_1, model: bed, pose: [2.1, 3.19, 1.570796]}
  - {name: bedside_table_1, model: bedside_table, pose: [1.035, 2.34, 1.570796]}
  - {name: bedside_table_2, model: bedside_table, pose: [3.165, 2.34, 1.570796]}
  - {name: wardrobe_1, model: wardrobe, pose: [0.64, 5.66, -1.570796]}
  - {name: armchair_1, model: armchair, pose: [1.736, 5.535, -1.570796]}
  - {name: luggage_rack_1, model: luggage_rack, pose: [2.621, 5.735, -1.570796]}
  - {name: table_lamp_1, model: table_lamp, pose: {x: 1.035, y: 2.34, z: 0.55, yaw: 1.570796}}
  - {name: table_lamp_2, model: table_lamp, pose: {x: 3.165, y: 2.34, z: 0.55, yaw: 1.570796}}
  - {name: shower_2, model: shower, pose: [6.11, 9.41, 3.141593]}
  - {name: toilet_3, model: toilet, pose: [4.59, 9.66]}
  - {name: washbasin_3, model: washbasin, pose: [4.465, 9.126]}
  - {name: towel_rail_2, model: towel_rail, pose: {x: 6.52, y: 8.14, z: 0.75, yaw: 3.141593}}
  - {name: bed_2, model: bed, pose: [2.614, 7.09, 1.570796]}
  - {name: bedside_table_3, model: bedside_table, pose: [1.549, 6.24, 1.570796]}
  - {name: bedside_table_4, model: bedside_table, pose: [3.679, 6.24, 1.570796]}
  - {name: wardrobe_2, model: wardrobe, pose: [0.64, 6.34, 1.570796]}
  - {name: desk_1, model: desk, pose: [0.74, 9.51, -1.570796]}
  - {name: office_chair_2, model: office_chair, pose: [0.74, 8.82, 1.570796]}
  - {name: armchair_2, model: armchair, pose: [4.375, 6.465, 1.570796]}
  - {name: luggage_rack_2, model: luggage_rack, pose: [1.815, 9.635, -1.570796]}
  - {name: table_lamp_3, model: table_lamp, pose: {x: 1.549, y: 6.24, z: 0.55, yaw: 1.570796}}
  - {name: table_lamp_4, model: table_lamp, pose: {x: 3.679, y: 6.24, z: 0.55, yaw: 1.570796}}
  - {name: monitor_1, model: monitor, pose: {x: 0.74, y: 9.51, z: 0.75, yaw: -1.570796}}
  - {name: shower_3, model: shower, pose: [10.91, 2.59, 1.570796]}
  - {name: toilet_4, model: toilet, pose: [9.24, 2.49, 1.570796]}
  - {name: washbasin_4, model: washbasin, pose: [9.807, 2.365, 1.570796]}
  - {name: towel_rail_3, model: towel_rail, pose: {x: 9.08, y: 3.86, z: 0.75}}
  - {name: bed_3, model: bed, pose: [13.91, 4.25, 3.141593]}
  - {name: bedside_table_5, model: bedside_table, pose: [14.76, 3.185, 3.141593]}
  - {name: bedside_table_6, model: bedside_table, pose: [14.76, 5.315, 3.141593]}
  - {name: wardrobe_3, model: wardrobe, pose: [13.868, 6.06, -1.570796]}
  - {name: desk_2, model: desk, pose: [11.705, 6.01, -1.570796]}
  - {name: office_chair_3, model: office_chair, pose: [11.705, 5.32, 1.570796]}
  - {name: armchair_3, model: armchair, pose: [10.537, 5.935, -1.570796]}
  - {name: luggage_rack_3, model: luggage_rack, pose: [14.735, 2.49, 3.141593]}
  - {name: table_lamp_5, model: table_lamp, pose: {x: 14.76, y: 3.185, z: 0.55, yaw: -3.141593}}
  - {name: table_lamp_6, model: table_lamp, pose: {x: 14.76, y: 5.315, z: 0.55, yaw: -3.141593}}
  - {name: monitor_2, model: monitor, pose: {x: 11.705, y: 6.01, z: 0.75, yaw: -1.570796}}
  - {name: shower_4, model: shower, pose: [10.91, 10.21, 3.141593]}
  - {name: toilet_5, model: toilet, pose: [9.39, 10.46]}
  - {name: washbasin_5, model: washbasin, pose: [11.135, 8.915, 3.141593]}
  - {name: towel_rail_4, model: towel_rail, pose: {x: 9.08, y: 9.916, z: 0.75}}
  - {name: bed_4, model: bed, pose: [13.91, 8.55, 3.141593]}
  - {name: bedside_table_7, model: bedside_table, pose: [14.76, 7.485, 3.141593]}
  - {name: bedside_table_8, model: bedside_table, pose: [14.76, 9.615, 3.141593]}
  - {name: wardrobe_4, model: wardrobe, pose: [13.868, 6.74, 1.570796]}
  - {name: desk_3, model: desk, pose: [11.705, 6.79, 1.570796]}
  - {name: office_chair_4, model: office_chair, pose: [11.705, 7.48, -1.570796]}
  - {name: armchair_4, model: armchair, pose: [10.537, 6.865, 1.570796]}
  - {name: luggage_rack_4, model: luggage_rack, pose: [12.87, 6.665, 1.570796]}
  - {name: table_lamp_7, model: table_lamp, pose: {x: 14.76, y: 7.485, z: 0.55, yaw: -3.141593}}
  - {name: table_lamp_8, model: table_lamp, pose: {x: 14.76, y: 9.615, z: 0.55, yaw: -3.141593}}
  - {name: monitor_3, model: monitor, pose: {x: 11.705, y: 6.79, z: 0.75, yaw: 1.570796}}
  - {name: shower_5, model: shower, pose: [10.91, 11.19, 1.570796]}
  - {name: toilet_6, model: toilet, pose: [9.24, 11.09, 1.570796]}
  - {name: washbasin_6, model: washbasin, pose: [9.807, 10.965, 1.570796]}
  - {name: towel_rail_5, model: towel_rail, pose: {x: 9.08, y: 12.46, z: 0.75}}
  - {name: bed_5, model: bed, pose: [13.91, 12.85, 3.141593]}
  - {name: bedside_table_9, model: bedside_table, pose: [14.76, 11.785, 3.141593]}
  - {name: bedside_table_10, model: bedside_table, pose: [14.76, 13.915, 3.141593]}
  - {name: wardrobe_5, model: wardrobe, pose: [13.868, 14.66, -1.570796]}
  - {name: desk_4, model: desk, pose: [11.705, 14.61, -1.570796]}
  - {name: office_chair_5, model: office_chair, pose: [11.705, 13.92, 1.570796]}
  - {name: armchair_5, model: armchair, pose: [10.537, 14.535, -1.570796]}
  - {name: luggage_rack_5, model: luggage_rack, pose: [14.735, 11.09, 3.141593]}
  - {name: table_lamp_9, model: table_lamp, pose: {x: 14.76, y: 11.785, z: 0.55, yaw: -3.141593}}
  - {name: table_lamp_10, model: table_lamp, pose: {x: 14.76, y: 13.915, z: 0.55, yaw: -3.141593}}
  - {name: monitor_4, model: monitor, pose: {x: 11.705, y: 14.61, z: 0.75, yaw: -1.570796}}
  - {name: shower_6, model: shower, pose: [10.91, 18.81, 3.141593]}
  - {name: toilet_7, model: toilet, pose: [9.39, 19.06]}
  - {name: washbasin_7, model: washbasin, pose: [11.135, 17.515, 3.141593]}
  - {name: towel_rail_6, model: towel_rail, pose: {x: 9.08, y: 18.516, z: 0.75}}
  - {name: bed_6, model: bed, pose: [13.91, 17.15, 3.141593]}
  - {name: bedside_table_11, model: bedside_table, pose: [14.76, 16.085, 3.141593]}
  - {name: bedside_table_12, model: bedside_table, pose: [14.76, 18.215, 3.141593]}
  - {name: wardrobe_6, model: wardrobe, pose: [13.868, 15.34, 1.570796]}
  - {name: desk_5, model: desk, pose: [11.705, 15.39, 1.570796]}
  - {name: office_chair_6, model: office_chair, pose: [11.705, 16.08, -1.570796]}
  - {name: armchair_6, model: armchair, pose: [10.537, 15.465, 1.570796]}
  - {name: luggage_rack_6, model: luggage_rack, pose: [12.87, 15.265, 1.570796]}
  - {name: table_lamp_11, model: table_lamp, pose: {x: 14.76, y: 16.085, z: 0.55, yaw: -3.141593}}
  - {name: table_lamp_12, model: table_lamp, pose: {x: 14.76, y: 18.215, z: 0.55, yaw: -3.141593}}
  - {name: monitor_5, model: monitor, pose: {x: 11.705, y: 15.39, z: 0.75, yaw: 1.570796}}
