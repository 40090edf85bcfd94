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
    polygon: [[9.8, 0.0], [12.2, 0.0], [12.2, 17.6], [9.8, 17.6]]
    walls: {outline: true, open_to: [foyer_0b, lobby]}
  - {name: kitchen, polygon: [[0.0, 2.1], [9.8, 2.1], [9.8, 6.2], [0.0, 6.2]], floor: Ceramic_Tile_6, walls: outline}
  - {name: restaurant, polygon: [[0.0, 6.2], [9.8, 6.2], [9.8, 17.6], [0.0, 17.6]], floor: Oak_Planks, walls: outline}
  - name: foyer_0b
    polygon: [[12.2, 2.1], [18.2, 2.1], [18.2, 14.7], [12.2, 14.7]]
    floor: Marble
    walls: {outline: true, open_to: [hallway_0]}
  - name: restroom
    polygon: [[12.2, 14.7], [18.2, 14.7], [18.2, 17.6], [12.2, 17.6]]
    floor: Ceramic_Tile_6
    walls: outline
  - name: lobby
    polygon: [[0.0, 17.6], [12.2, 17.6], [12.2, 22.1], [0.0, 22.1]]
    floor: Marble
    walls: {outline: true, open_to: [hallway_0]}
  walls:
  - {path: [[12.2, 14.7], [12.2, 9.6]]}
  - {path: [[12.2, 7.2], [12.2, 2.1]]}
  - {path: [[9.8, 17.6], [10.1, 17.6]]}
  - {path: [[11.9, 17.6], [12.2, 17.6]]}
  doors:
  - {name: main_entrance, span: [[7.0, 22.1], [5.2, 22.1]], kind: sliding}
  - {name: kitchen_door, span: [[9.8, 4.9], [9.8, 5.9]]}
  - {name: restaurant_door, span: [[9.8, 6.5], [9.8, 7.5]]}
  - {name: restroom_door, span: [[12.2, 16.0], [12.2, 15.0]]}
  elevators:
  - {name: elevator_0, position: [11.0, 1.05], size: [2.3, 2.0, 2.0], door_side: +y, destinations: [elevator_1]}
  objects:
  - {name: fire_extinguisher_1, model: fire_extinguisher, pose: [9.93, 15.693]}
  - {name: notice_board_1, model: notice_board, pose: {x: 12.145, y: 4.408, z: 1.05, yaw: 3.141593}}
  - {name: kitchen_counter_1, model: kitchen_counter, pose: [1.38, 5.86, -1.570796]}
  - {name: sink_1, model: sink, pose: [2.47, 5.86, -1.570796]}
  - {name: fridge_1, model: fridge, pose: [0.39, 5.82, -1.570796]}
  - {name: stove_1, model: stove, pose: [0.34, 2.44, 1.570796]}
  - {name: stove_2, model: stove, pose: [1.1, 2.44, 1.570796]}
  - {name: stove_3, model: stove, pose: [1.86, 2.44, 1.570796]}
  - {name: prep_table_1, model: prep_table, pose: [3.95, 4.15]}
  - {name: prep_table_2, model: prep_table, pose: [7.05, 4.15]}
  - {name: deep_fryer_1, model: deep_fryer, pose: [3.2, 5.81, -1.570796]}
  - {name: dishwasher_1, model: dishwasher, pose: [2.62, 2.44, 1.570796]}
  - {name: shelf_1, model: shelf, pose: [4.028, 5.96, -1.570796]}
  - {name: shelf_2, model: shelf, pose: [3.447, 2.34, 1.570796]}
  - {name: trash_can_1, model: trash_can, pose: [9.59, 2.31, 3.141593]}
  - {name: microwave_1, model: microwave, pose: {x: 1.38, y: 5.86, z: 0.9, yaw: -1.570796}}
  - {name: kettle_1, model: kettle, pose: {x: 1.843, y: 5.929, z: 0.9, yaw: -1.570796}}
  - {name: cooking_pot_1, model: cooking_pot, pose: {x: 3.95, y: 4.15, z: 0.9}}
  - {name: cooking_pot_2, model: cooking_pot, pose: {x: 7.05, y: 4.15, z: 0.9}}
  - {name: table_1, model: table, pose: [2.05, 15.235, -1.570796]}
  - {name: chair_1, model: chair, pose: [1.65, 14.505, 1.570796]}
  - {name: chair_2, model: chair, pose: [2.45, 14.505, 1.570796]}
  - {name: chair_3, model: chair, pose: [2.45, 15.965, -1.570796]}
  - {name: chair_4, model: chair, pose: [1.65, 15.965, -1.570796]}
  - {name: table_2, model: table, pose: [4.9, 15.235, -1.570796]}
  - {name: chair_5, model: chair, pose: [4.5, 14.505, 1.570796]}
  - {name: chair_6, model: chair, pose: [5.3, 14.505, 1.570796]}
  - {name: chair_7, model: chair, pose: [5.3, 15.965, -1.570796]}
  - {name: chair_8, model: chair, pose: [4.5, 15.965, -1.570796]}
  - {name: table_3, model: table, pose: [7.75, 15.235, -1.570796]}
  - {name: chair_9, model: chair, pose: [7.35, 14.505, 1.570796]}
  - {name: chair_10, model: chair, pose: [8.15, 14.505, 1.570796]}
  - {name: chair_11, model: chair, pose: [8.15, 15.965, -1.570796]}
  - {name: chair_12, model: chair, pose: [7.35, 15.965, -1.570796]}
  - {name: table_4, model: table, pose: [2.05, 11.9, -1.570796]}
  - {name: chair_13, model: chair, pose: [1.65, 11.17, 1.570796]}
  - {name: chair_14, model: chair, pose: [2.45, 11.17, 1.570796]}
  - {name: chair_15, model: chair, pose: [2.45, 12.63, -1.570796]}
  - {name: chair_16, model: chair, pose: [1.65, 12.63, -1.570796]}
  - {name: table_5, model: table, pose: [4.9, 11.9, -1.570796]}
  - {name: chair_17, model: chair, pose: [4.5, 11.17, 1.570796]}
  - {name: chair_18, model: chair, pose: [5.3, 11.17, 1.570796]}
  - {name: chair_19, model: chair, pose: [5.3, 12.63, -1.570796]}
  - {name: chair_20, model: chair, pose: [4.5, 12.63, -1.570796]}
  - {name: table_6, model: table, pose: [7.75, 11.9, -1.570796]}
  - {name: chair_21, model: chair, pose: [7.35, 11.17, 1.570796]}
  - {name: chair_22, model: chair, pose: [8.15, 11.17, 1.570796]}
  - {name: chair_23, model: chair, pose: [8.15, 12.63, -1.570796]}
  - {name: chair_24, model: chair, pose: [7.35, 12.63, -1.570796]}
  - {name: table_7, model: table, pose: [2.05, 8.565, -1.570796]}
  - {name: chair_25, model: chair, pose: [1.65, 7.835, 1.570796]}
  - {name: chair_26, model: chair, pose: [2.45, 7.835, 1.570796]}
  - {name: chair_27, model: chair, pose: [2.45, 9.295, -1.570796]}
  - {name: chair_28, model: chair, pose: [1.65, 9.295, -1.570796]}
  - {name: table_8, model: table, pose: [4.9, 8.565, -1.570796]}
  - {name: chair_29, model: chair, pose: [4.5, 7.835, 1.570796]}
  - {name: chair_30, model: chair, pose: [5.3, 7.835, 1.570796]}
  - {name: chair_31, model: chair, pose: [5.3, 9.295, -1.570796]}
  - {name: chair_32, model: chair, pose: [4.5, 9.295, -1.570796]}
  - {name: table_9, model: table, pose: [7.75, 8.565, -1.570796]}
  - {name: chair_33, model: chair, pose: [7.35, 7.835, 1.570796]}
  - {name: chair_34, model: chair, pose: [8.15, 7.835, 1.570796]}
  - {name: chair_35, model: chair, pose: [8.15, 9.295, -1.570796]}
  - {name: chair_36, model: chair, pose: [7.35, 9.295, -1.570796]}
  - {name: plant_1, model: plant, pose: [0.29, 17.31, -1.570796]}
  - {name: plant_2, model: plant, pose: [9.51, 17.31, 3.141593]}
  - {name: sofa_1, model: sofa, pose: [17.71, 4.2, 3.141593]}
  - {name: coffee_table_1, model: coffee_table, pose: [16.56, 4.2]}
  - {name: sofa_2, model: sofa, pose: [17.71, 8.4, 3.141593]}
  - {name: coffee_table_2, model: coffee_table, pose: [16.56, 8.4]}
  - {name: sofa_3, model: sofa, pose: [17.71, 12.6, 3.141593]}
  - {name: coffee_table_3, model: coffee_table, pose: [16.56, 12.6]}
  - {name: round_table_1, model: round_table, pose: [15.2, 5.927, 1.570796]}
  - {name: chair_37, model: chair, pose: [15.2, 6.807, -1.570796]}
  - {name: chair_38, model: chair, pose: [15.2, 5.047, 1.570796]}
  - {name: round_table_2, model: round_table, pose: [15.2, 10.873, 1.570796]}
  - {name: chair_39, model: chair, pose: [15.2, 11.753, -1.570796]}
  - {name: chair_40, model: chair, pose: [15.2, 9.993, 1.570796]}
  - {name: plant_3, model: plant, pose: [17.91, 2.39, 1.570796]}
  - {name: plant_4, model: plant, pose: [17.91, 14.41, 3.141593]}
  - {name: book_1, model: book, pose: {x: 16.56, y: 4.2, z: 0.42}}
  - {name: book_2, model: book, pose: {x: 16.56, y: 8.4, z: 0.42}}
  - {name: book_3, model: book, pose: {x: 16.56, y: 12.6, z: 0.42}}
  - {name: vase_1, model: vase, pose: {x: 15.2, y: 5.927, z: 0.75, yaw: 1.570796}}
  - {name: vase_2, model: vase, pose: {x: 15.2, y: 10.873, z: 0.75, yaw: 1.570796}}
  - {name: cubicle_toilet_1, model: cubicle_toilet, pose: [17.71, 16.81, -1.570796]}
  - {name: cubicle_toilet_2, model: cubicle_toilet, pose: [16.77, 16.81, -1.570796]}
  - {name: cubicle_toilet_3, model: cubicle_toilet, pose: [15.83, 16.81, -1.570796]}
  - {name: washbasin_1, model: washbasin, pose: [17.885, 14.965, 1.570796]}
  - {name: washbasin_2, model: washbasin, pose: [17.295, 14.965, 1.570796]}
  - {name: hand_dryer_1, model: hand_dryer, pose: {x: 16.853, y: 14.83, z: 1.1, yaw: 1.570796}}
  - {name: trash_can_2, model: trash_can, pose: [12.41, 17.39, -1.570796]}
  - {name: reception_desk_1, model: reception_desk, pose: [6.1, 18.865, 1.570796]}
  - {name: office_chair_1, model: office_chair, pose: [6.1, 18.1, 1.570796]}
  - {name: sofa_4, model: sofa, pose: [11.71, 20.975, 3.141593]}
  - {name: coffee_table_4, model: coffee_table, pose: [10.56, 20.975]}
  - {name: sofa_5, model: sofa, pose: [1.04, 21.61, -1.570796]}
  - {name: coffee_table_5, model: coffee_table, pose: [1.04, 20.46, 1.570796]}
  - {name: round_table_3, model: round_table, pose: [3.693, 19.85]}
  - {name: chair_41, model: chair, pose: [4.573, 19.85, 3.141593]}
  - {name: chair_42, model: chair, pose: [2.813, 19.85]}
  - {name: plant_5, model: plant, pose: [0.29, 17.89, 1.570796]}
  - {name: telephone_1, model: telephone, pose: {x: 5.344, y: 19.176, z: 1.1, yaw: -1.570796}}
  - {name: book_4, model: book, pose: {x: 10.56, y: 20.975, z: 0.42}}
  - {name: book_5, model: book, pose: {x: 1.04, y: 20.46, z: 0.42, yaw: 1.570796}}
  - {name: vase_3, model: vase, pose: {x: 3.693, y: 19.85, z: 0.75}}
- id: '1'
  zones:
  - {name: hallway_1, polygon: [[9.8, 0.0], [12.2, 0.0], [12.2, 15.0], [9.8, 15.0]], walls: outline}
  - {name: bathroom_1, polygon: [[7.4, 2.1], [9.8, 2.1], [9.8, 4.2], [7.4, 4.2]], floor: Ceramic_Tile_6, walls: outline}
  - name: guest_room_1
    polygon: [[0.0, 2.1], [7.4, 2.1], [7.4, 4.2], [9.8, 4.2], [9.8, 6.4], [0.0, 6.4]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
  - name: bathroom_2
    polygon: [[7.4, 8.6], [9.8, 8.6], [9.8, 10.7], [7.4, 10.7]]
    floor: Ceramic_Tile_6
    walls: outline
  - name: guest_room_2
    polygon: [[0.0, 6.4], [9.8, 6.4], [9.8, 8.6], [7.4, 8.6], [7.4, 10.7], [0.0, 10.7]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
  - name: bathroom_3
    polygon: [[7.4, 10.7], [9.8, 10.7], [9.8, 12.8], [7.4, 12.8]]
    floor: Ceramic_Tile_6
    walls: outline
  - name: guest_room_3
    polygon: [[0.0, 10.7], [7.4, 10.7], [7.4, 12.8], [9.8, 12.8], [9.8, 15.0], [0.0, 15.0]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
  - name: bathroom_4
    polygon: [[12.2, 2.1], [14.6, 2.1], [14.6, 4.2], [12.2, 4.2]]
    floor: Ceramic_Tile_6
    walls: outline
  - name: guest_room_4
    polygon: [[12.2, 4.2], [14.6, 4.2], [14.6, 2.1], [18.2, 2.1], [18.2, 6.4], [12.2, 6.4]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
  - name: bathroom_5
    polygon: [[12.2, 8.6], [14.6, 8.6], [14.6, 10.7], [12.2, 10.7]]
    floor: Ceramic_Tile_6
    walls: outline
  - name: guest_room_5
    polygon: [[12.2, 6.4], [18.2, 6.4], [18.2, 10.7], [14.6, 10.7], [14.6, 8.6], [12.2, 8.6]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
  - name: bathroom_6
    polygon: [[12.2, 10.7], [14.6, 10.7], [14.6, 12.8], [12.2, 12.8]]
    floor: Ceramic_Tile_6
    walls: outline
  - name: guest_room_6
    polygon: [[12.2, 12.8], [14.6, 12.8], [14.6, 10.7], [18.2, 10.7], [18.2, 15.0], [12.2, 15.0]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
  doors:
  - {name: guest_room_1_door, span: [[9.8, 5.1], [9.8, 6.1]]}
  - {name: bathroom_1_door, span: [[9.5, 4.2], [8.6, 4.2]]}
  - {name: guest_room_2_door, span: [[9.8, 6.7], [9.8, 7.7]]}
  - {name: bathroom_2_door, span: [[8.6, 8.6], [9.5, 8.6]]}
  - {name: guest_room_3_door, span: [[9.8, 13.7], [9.8, 14.7]]}
  - {name: bathroom_3_door, span: [[9.5, 12.8], [8.6, 12.8]]}
  - {name: guest_room_4_door, span: [[12.2, 6.1], [12.2, 5.1]]}
  - {name: bathroom_4_door, span: [[13.4, 4.2], [12.5, 4.2]]}
  - {name: guest_room_5_door, span: [[12.2, 7.7], [12.2, 6.7]]}
  - {name: bathroom_5_door, span: [[12.5, 8.6], [13.4, 8.6]]}
  - {name: guest_room_6_door, span: [[12.2, 14.7], [12.2, 13.7]]}
  - {name: bathroom_6_door, span: [[13.4, 12.8], [12.5, 12.8]]}
  elevators:
  - {name: elevator_1, position: [11.0, 1.05], size: [2.3, 2.0, 2.0], door_side: +y, destinations: [elevator_0]}
  objects:
  - {name: fire_extinguisher_2, model: fire_extinguisher, pose: [9.93, 3.503]}
  - {name: notice_board_2, model: notice_board, pose: {x: 12.145, y: 10.684, z: 1.05, yaw: 3.141593}}
  - {name: shower_1, model: shower, pose: [7.89, 2.59, 1.570796]}
  - {name: toilet_1, model: toilet, pose: [9.56, 2.49, 1.570796]}
  - {name: washbasin_3, model: washbasin, pose: [8.993, 2.365, 1.570796]}
  - {name: towel_rail_1, model: towel_rail, pose: {x: 9.72, y: 3.86, z: 0.75, yaw: 3.141593}}
  - {name: bed_1, model: bed, pose: [2.913, 3.19, 1.570796]}
  - {name: bedside_table_1, model: bedside_table, pose: [1.848, 2.34, 1.570796]}
  - {name: bedside_table_2, model: bedside_table, pose: [3.978, 2.34, 1.570796]}
  - {name: wardrobe_1, model: wardrobe, pose: [0.64, 6.06, -1.570796]}
  - {name: desk_1, model: desk, pose: [2.959, 6.01, -1.570796]}
  - {name: office_chair_2, model: office_chair, pose: [2.959, 5.32, 1.570796]}
  - {name: armchair_1, model: armchair, pose: [1.795, 5.935, -1.570796]}
  - {name: luggage_rack_1, model: luggage_rack, pose: [0.39, 2.365, 1.570796]}
  - {name: table_lamp_1, model: table_lamp, pose: {x: 1.848, y: 2.34, z: 0.55, yaw: 1.570796}}
  - {name: table_lamp_2, model: table_lamp, pose: {x: 3.978, y: 2.34, z: 0.55, yaw: 1.570796}}
  - {name: monitor_1, model: monitor, pose: {x: 2.959, y: 6.01, z: 0.75, yaw: -1.570796}}
  - {name: shower_2, model: shower, pose: [9.31, 10.21, 3.141593]}
  - {name: toilet_2, model: toilet, pose: [7.79, 10.46]}
  - {name: washbasin_4, model: washbasin, pose: [7.665, 9.926]}
  - {name: towel_rail_2, model: towel_rail, pose: {x: 9.72, y: 8.94, z: 0.75, yaw: 3.141593}}
  - {name: bed_2, model: bed, pose: [2.883, 7.49, 1.570796]}
  - {name: bedside_table_3, model: bedside_table, pose: [1.818, 6.64, 1.570796]}
  - {name: bedside_table_4, model: bedside_table, pose: [3.948, 6.64, 1.570796]}
  - {name: wardrobe_2, model: wardrobe, pose: [0.64, 6.74, 1.570796]}
  - {name: desk_2, model: desk, pose: [2.911, 10.31, -1.570796]}
  - {name: office_chair_3, model: office_chair, pose: [2.911, 9.62, 1.570796]}
  - {name: armchair_2, model: armchair, pose: [0.465, 10.235, -1.570796]}
  - {name: luggage_rack_2, model: luggage_rack, pose: [1.273, 10.435, -1.570796]}
  - {name: table_lamp_3, model: table_lamp, pose: {x: 1.818, y: 6.64, z: 0.55, yaw: 1.570796}}
  - {name: table_lamp_4, model: table_lamp, pose: {x: 3.948, y: 6.64, z: 0.55, yaw: 1.570796}}
  - {name: monitor_2, model: monitor, pose: {x: 2.911, y: 10.31, z: 0.75, yaw: -1.570796}}
  - {name: shower_3, model: shower, pose: [7.89, 11.19, 1.570796]}
  - {name: toilet_3, model: toilet, pose: [9.56, 11.09, 1.570796]}
  - {name: washbasin_5, model: washbasin, pose: [8.993, 10.965, 1.570796]}
  - {name: towel_rail_3, model: towel_rail, pose: {x: 9.72, y: 12.46, z: 0.75, yaw: 3.141593}}
  - {name: bed_3, model: bed, pose: [2.913, 11.79, 1.570796]}
  - {name: bedside_table_5, model: bedside_table, pose: [1.848, 10.94, 1.570796]}
  - {name: bedside_table_6, model: bedside_table, pose: [3.978, 10.94, 1.570796]}
  - {name: wardrobe_3, model: wardrobe, pose: [0.64, 14.66, -1.570796]}
  - {name: desk_3, model: desk, pose: [2.959, 14.61, -1.570796]}
  - {name: office_chair_4, model: office_chair, pose: [2.959, 13.92, 1.570796]}
  - {name: armchair_3, model: armchair, pose: [1.795, 14.535, -1.570796]}
  - {name: luggage_rack_3, model: luggage_rack, pose: [0.39, 10.965, 1.570796]}
  - {name: table_lamp_5, model: table_lamp, pose: {x: 1.848, y: 10.94, z: 0.55, yaw: 1.570796}}
  - {name: table_lamp_6, model: table_lamp, pose: {x: 3.978, y: 10.94, z: 0.55, yaw: 1.570796}}
  - {name: monitor_3, model: monitor, pose: {x: 2.959, y: 14.61, z: 0.75, yaw: -1.570796}}
  - {name: shower_4, model: shower, pose: [14.11, 2.59, 1.570796]}
  - {name: toilet_4, model: toilet, pose: [12.44, 2.49, 1.570796]}
  - {name: washbasin_6, model: washbasin, pose: [13.007, 2.365, 1.570796]}
  - {name: towel_rail_4, model: towel_rail, pose: {x: 12.28, y: 3.86, z: 0.75}}
  - {name: bed_4, model: bed, pose: [17.11, 4.25, 3.141593]}
  - {name: bedside_table_7, model: bedside_table, pose: [17.96, 3.185, 3.141593]}
  - {name: bedside_table_8, model: bedside_table, pose: [17.96, 5.315, 3.141593]}
  - {name: wardrobe_4, model: wardrobe, pose: [15.298, 6.06, -1.570796]}
  - {name: desk_4, model: desk, pose: [13.923, 6.01, -1.570796]}
  - {name: office_chair_5, model: office_chair, pose: [13.923, 5.32, 1.570796]}
  - {name: armchair_4, model: armchair, pose: [15.065, 2.565, 1.570796]}
  - {name: luggage_rack_4, model: luggage_rack, pose: [17.81, 6.135, -1.570796]}
  - {name: table_lamp_7, model: table_lamp, pose: {x: 17.96, y: 3.185, z: 0.55, yaw: -3.141593}}
  - {name: table_lamp_8, model: table_lamp, pose: {x: 17.96, y: 5.315, z: 0.55, yaw: -3.141593}}
  - {name: monitor_4, model: monitor, pose: {x: 13.923, y: 6.01, z: 0.75, yaw: -1.570796}}
  - {name: shower_5, model: shower, pose: [14.11, 10.21, 3.141593]}
  - {name: toilet_5, model: toilet, pose: [12.59, 10.46]}
  - {name: washbasin_7, model: washbasin, pose: [14.335, 8.915, 3.141593]}
  - {name: towel_rail_5, model: towel_rail, pose: {x: 12.28, y: 9.916, z: 0.75}}
  - {name: bed_5, model: bed, pose: [17.11, 8.55, 3.141593]}
  - {name: bedside_table_9, model: bedside_table, pose: [17.96, 7.485, 3.141593]}
  - {name: bedside_table_10, model: bedside_table, pose: [17.96, 9.615, 3.141593]}
  - {name: wardrobe_5, model: wardrobe, pose: [15.298, 6.74, 1.570796]}
  - {name: desk_5, model: desk, pose: [13.923, 6.79, 1.570796]}
  - {name: office_chair_6, model: office_chair, pose: [13.923, 7.48, -1.570796]}
  - {name: armchair_5, model: armchair, pose: [15.065, 10.235, -1.570796]}
  - {name: luggage_rack_5, model: luggage_rack, pose: [17.81, 6.665, 1.570796]}
  - {name: table_lamp_9, model: table_lamp, pose: {x: 17.96, y: 7.485, z: 0.55, yaw: -3.141593}}
  - {name: table_lamp_10, model: table_lamp, pose: {x: 17.96, y: 9.615, z: 0.55, yaw: -3.141593}}
  - {name: monitor_5, model: monitor, pose: {x: 13.923, y: 6.79, z: 0.75, yaw: 1.570796}}
  - {name: shower_6, model: shower, pose: [14.11, 11.19, 1.570796]}
  - {name: toilet_6, model: toilet, pose: [12.44, 11.09, 1.570796]}
  - {name: washbasin_8, model: washbasin, pose: [13.007, 10.965, 1.570796]}
  - {name: towel_rail_6, model: towel_rail, pose: {x: 12.28, y: 12.46, z: 0.75}}
  - {name: bed_6, model: bed, pose: [17.11, 12.85, 3.141593]}
  - {name: bedside_table_11, model: bedside_table, pose: [17.96, 11.785, 3.141593]}
  - {name: bedside_table_12, model: bedside_table, pose: [17.96, 13.915, 3.141593]}
  - {name: wardrobe_6, model: wardrobe, pose: [15.298, 14.66, -1.570796]}
  - {name: desk_6, model: desk, pose: [13.923, 14.61, -1.570796]}
  - {name: office_chair_7, model: office_chair, pose: [13.923, 13.92, 1.570796]}
  - {name: armchair_6, model: armchair, pose: [15.065, 11.165, 1.570796]}
  - {name: luggage_rack_6, model: luggage_rack, pose: [17.81, 14.735, -1.570796]}
  - {name: table_lamp_11, model: table_lamp, pose: {x: 17.96, y: 11.785, z: 0.55, yaw: -3.141593}}
  - {name: table_lamp_12, model: table_lamp, pose: {x: 17.96, y: 13.915, z: 0.55, yaw: -3.141593}}
  - {name: monitor_6, model: monitor, pose: {x: 13.923, y: 14.61, z: 0.75, yaw: -1.570796}}
