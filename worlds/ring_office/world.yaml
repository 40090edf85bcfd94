format: arena-world/2
defaults:
  floor: Carpet_Cream
  ceiling: {height: 2.8, lights: {spacing: 3.0, lumens: 5000.0, cct_K: 4000.0}}
  wall: {material: Plaster_Wall}
levels:
- id: '0'
  zones:
  - name: hallway_a
    polygon: [[0.0, 22.5], [20.5, 22.5], [20.5, 24.7], [0.0, 24.7]]
    walls: {outline: true, open_to: [hallway_b, hallway_c, lobby]}
  - name: hallway_b
    polygon: [[6.3, 8.5], [8.5, 8.5], [8.5, 22.5], [6.3, 22.5]]
    walls: {outline: true, open_to: [hallway_a, hallway_d]}
  - name: hallway_c
    polygon: [[13.5, 8.5], [15.7, 8.5], [15.7, 22.5], [13.5, 22.5]]
    walls: {outline: true, open_to: [hallway_a, hallway_d]}
  - name: hallway_d
    polygon: [[0.0, 6.3], [20.5, 6.3], [20.5, 8.5], [0.0, 8.5]]
    walls: {outline: true, open_to: [hallway_b, hallway_c]}
  - name: lobby
    polygon: [[0.0, 24.7], [11.3, 24.7], [11.3, 31.0], [0.0, 31.0]]
    floor: Marble
    walls: {outline: true, open_to: [hallway_a]}
  - {name: office_1, polygon: [[11.3, 24.7], [14.4, 24.7], [14.4, 31.0], [11.3, 31.0]], walls: outline}
  - {name: office_2, polygon: [[14.4, 24.7], [17.4, 24.7], [17.4, 31.0], [14.4, 31.0]], walls: outline}
  - {name: office_3, polygon: [[17.4, 24.7], [20.5, 24.7], [20.5, 31.0], [17.4, 31.0]], walls: outline}
  - {name: break_room, polygon: [[8.5, 17.7], [13.5, 17.7], [13.5, 22.5], [8.5, 22.5]], walls: outline}
  - {name: office_4, polygon: [[0.0, 19.7], [6.3, 19.7], [6.3, 22.5], [0.0, 22.5]], walls: outline}
  - {name: office_5, polygon: [[0.0, 16.9], [6.3, 16.9], [6.3, 19.7], [0.0, 19.7]], walls: outline}
  - {name: office_6, polygon: [[0.0, 14.1], [6.3, 14.1], [6.3, 16.9], [0.0, 16.9]], walls: outline}
  - {name: office_7, polygon: [[0.0, 11.3], [6.3, 11.3], [6.3, 14.1], [0.0, 14.1]], walls: outline}
  - {name: office_8, polygon: [[0.0, 8.5], [6.3, 8.5], [6.3, 11.3], [0.0, 11.3]], walls: outline}
  - name: restroom_1
    polygon: [[15.7, 19.6], [20.5, 19.6], [20.5, 22.5], [15.7, 22.5]]
    floor: Ceramic_Tile_18
    walls: outline
  - name: restroom_2
    polygon: [[15.7, 16.7], [20.5, 16.7], [20.5, 19.6], [15.7, 19.6]]
    floor: Ceramic_Tile_18
    walls: outline
  - {name: office_9, polygon: [[15.7, 12.6], [20.5, 12.6], [20.5, 16.7], [15.7, 16.7]], walls: outline}
  - {name: office_10, polygon: [[15.7, 8.5], [20.5, 8.5], [20.5, 12.6], [15.7, 12.6]], walls: outline}
  - {name: office_11, polygon: [[0.0, 0.0], [2.8, 0.0], [2.8, 6.3], [0.0, 6.3]], walls: outline}
  - {name: office_12, polygon: [[2.8, 0.0], [5.6, 0.0], [5.6, 6.3], [2.8, 6.3]], walls: outline}
  - {name: office_13, polygon: [[5.6, 0.0], [8.4, 0.0], [8.4, 6.3], [5.6, 6.3]], walls: outline}
  - {name: office_14, polygon: [[8.4, 0.0], [11.3, 0.0], [11.3, 6.3], [8.4, 6.3]], walls: outline}
  - {name: meeting_room_1, polygon: [[11.3, 0.0], [15.9, 0.0], [15.9, 6.3], [11.3, 6.3]], walls: outline}
  - {name: meeting_room_2, polygon: [[15.9, 0.0], [20.5, 0.0], [20.5, 6.3], [15.9, 6.3]], walls: outline}
  walls:
  - {path: [[0.0, 24.7], [4.45, 24.7]]}
  - {path: [[6.85, 24.7], [11.3, 24.7]]}
  doors:
  - {name: main_entrance, span: [[6.55, 31.0], [4.75, 31.0]]}
  - {name: office_1_door, span: [[11.6, 24.7], [12.6, 24.7]]}
  - {name: office_2_door, span: [[16.1, 24.7], [17.1, 24.7]]}
  - {name: office_3_door, span: [[17.7, 24.7], [18.7, 24.7]]}
  - {name: break_room_door, span: [[13.2, 22.5], [12.2, 22.5]]}
  - {name: office_4_door, span: [[6.3, 20.0], [6.3, 21.0]]}
  - {name: office_5_door, span: [[6.3, 18.4], [6.3, 19.4]]}
  - {name: office_6_door, span: [[6.3, 14.4], [6.3, 15.4]]}
  - {name: office_7_door, span: [[6.3, 12.8], [6.3, 13.8]]}
  - {name: office_8_door, span: [[6.3, 8.8], [6.3, 9.8]]}
  - {name: restroom_1_door, span: [[15.7, 20.9], [15.7, 19.9]]}
  - {name: restroom_2_door, span: [[15.7, 19.3], [15.7, 18.3]]}
  - {name: office_9_door, span: [[15.7, 13.9], [15.7, 12.9]]}
  - {name: office_10_door, span: [[15.7, 12.3], [15.7, 11.3]]}
  - {name: office_11_door, span: [[2.5, 6.3], [1.5, 6.3]]}
  - {name: office_12_door, span: [[4.1, 6.3], [3.1, 6.3]]}
  - {name: office_13_door, span: [[8.1, 6.3], [7.1, 6.3]]}
  - {name: office_14_door, span: [[9.7, 6.3], [8.7, 6.3]]}
  - {name: meeting_room_1_door, span: [[15.6, 6.3], [14.6, 6.3]]}
  - {name: meeting_room_2_door, span: [[17.2, 6.3], [16.2, 6.3]]}
  objects:
  - {name: fire_extinguisher_1, model: fire_extinguisher, pose: [0.13, 22.63, 1.570796]}
  - {name: notice_board_1, model: notice_board, pose: {x: 0.96, y: 22.555, z: 1.05, yaw: 1.570796}}
  - {name: fire_extinguisher_2, model: fire_extinguisher, pose: [8.37, 11.149, 3.141593]}
  - {name: notice_board_2, model: notice_board, pose: {x: 8.445, y: 10.412, z: 1.05, yaw: 3.141593}}
  - {name: fire_extinguisher_3, model: fire_extinguisher, pose: [13.63, 10.691]}
  - {name: notice_board_3, model: notice_board, pose: {x: 13.555, y: 20.588, z: 1.05}}
  - {name: fire_extinguisher_4, model: fire_extinguisher, pose: [20.37, 6.43, 1.570796]}
  - {name: notice_board_4, model: notice_board, pose: {x: 19.54, y: 6.355, z: 1.05, yaw: 1.570796}}
  - {name: reception_desk_1, model: reception_desk, pose: [1.265, 28.996]}
  - {name: office_chair_1, model: office_chair, pose: [0.5, 28.996]}
  - {name: sofa_1, model: sofa, pose: [10.81, 25.75, 3.141593]}
  - {name: coffee_table_1, model: coffee_table, pose: [9.66, 25.75]}
  - {name: sofa_2, model: sofa, pose: [10.81, 27.85, 3.141593]}
  - {name: coffee_table_2, model: coffee_table, pose: [9.66, 27.85]}
  - {name: sofa_3, model: sofa, pose: [10.81, 29.95, 3.141593]}
  - {name: coffee_table_3, model: coffee_table, pose: [9.66, 29.95]}
  - {name: round_table_1, model: round_table, pose: [5.65, 27.85, 3.141593]}
  - {name: chair_1, model: chair, pose: [4.77, 27.85]}
  - {name: chair_2, model: chair, pose: [6.53, 27.85, 3.141593]}
  - {name: plant_1, model: plant, pose: [0.29, 24.99, 1.570796]}
  - {name: telephone_1, model: telephone, pose: {x: 1.097, y: 28.537, z: 0.75, yaw: 3.141593}}
  - {name: book_1, model: book, pose: {x: 9.66, y: 25.75, z: 0.42}}
  - {name: book_2, model: book, pose: {x: 9.66, y: 27.85, z: 0.42}}
  - {name: book_3, model: book, pose: {x: 9.66, y: 29.95, z: 0.42}}
  - {name: vase_1, model: vase, pose: {x: 5.65, y: 27.85, z: 0.75, yaw: 3.141593}}
  - {name: desk_1, model: desk, pose: [14.01, 30.26, 3.141593]}
  - {name: office_chair_2, model: office_chair, pose: [13.32, 30.26]}
  - {name: filing_cabinet_1, model: filing_cabinet, pose: [11.65, 30.725]}
  - {name: bookshelf_1, model: bookshelf, pose: [14.2, 29.032, 3.141593]}
  - {name: chair_3, model: chair, pose: [11.58, 30.233]}
  - {name: plant_2, model: plant, pose: [14.11, 24.99, 3.141593]}
  - {name: monitor_1, model: monitor, pose: {x: 14.01, y: 30.26, z: 0.75, yaw: 3.141593}}
  - {name: desk_2, model: desk, pose: [17.01, 30.26, 3.141593]}
  - {name: office_chair_3, model: office_chair, pose: [16.32, 30.26]}
  - {name: filing_cabinet_2, model: filing_cabinet, pose: [14.75, 30.725]}
  - {name: bookshelf_2, model: bookshelf, pose: [17.2, 29.032, 3.141593]}
  - {name: chair_4, model: chair, pose: [14.68, 30.233]}
  - {name: plant_3, model: plant, pose: [14.69, 24.99, 1.570796]}
  - {name: monitor_2, model: monitor, pose: {x: 17.01, y: 30.26, z: 0.75, yaw: 3.141593}}
  - {name: desk_3, model: desk, pose: [20.11, 30.26, 3.141593]}
  - {name: office_chair_4, model: office_chair, pose: [19.42, 30.26]}
  - {name: filing_cabinet_3, model: filing_cabinet, pose: [17.75, 30.725]}
  - {name: bookshelf_3, model: bookshelf, pose: [20.3, 29.032, 3.141593]}
  - {name: chair_5, model: chair, pose: [17.68, 30.233]}
  - {name: plant_4, model: plant, pose: [20.21, 24.99, 3.141593]}
  - {name: monitor_3, model: monitor, pose: {x: 20.11, y: 30.26, z: 0.75, yaw: 3.141593}}
  - {name: kitchen_counter_1, model: kitchen_counter, pose: [10.08, 18.04, 1.570796]}
  - {name: sink_1, model: sink, pose: [8.99, 18.04, 1.570796]}
  - {name: fridge_1, model: fridge, pose: [11.07, 18.08, 1.570796]}
  - {name: cafe_table_1, model: cafe_table, pose: [11.0, 21.017]}
  - {name: chair_6, model: chair, pose: [11.63, 21.017, 3.141593]}
  - {name: chair_7, model: chair, pose: [10.37, 21.017]}
  - {name: vending_machine_1, model: vending_machine, pose: [13.06, 18.215, 3.141593]}
  - {name: trash_can_1, model: trash_can, pose: [8.71, 22.29, -1.570796]}
  - {name: microwave_1, model: microwave, pose: {x: 10.08, y: 18.04, z: 0.9, yaw: 1.570796}}
  - {name: kettle_1, model: kettle, pose: {x: 9.611, y: 17.878, z: 0.9, yaw: 1.570796}}
  - {name: cup_1, model: cup, pose: {x: 11.0, y: 21.017, z: 0.75}}
  - {name: desk_4, model: desk, pose: [0.74, 22.11, -1.570796]}
  - {name: office_chair_5, model: office_chair, pose: [0.74, 21.42, 1.570796]}
  - {name: filing_cabinet_4, model: filing_cabinet, pose: [1.366, 20.05, 1.570796]}
  - {name: bookshelf_4, model: bookshelf, pose: [0.49, 19.9, 1.570796]}
  - {name: chair_8, model: chair, pose: [1.859, 19.98, 1.570796]}
  - {name: plant_5, model: plant, pose: [6.01, 22.21, 3.141593]}
  - {name: monitor_4, model: monitor, pose: {x: 0.74, y: 22.11, z: 0.75, yaw: -1.570796}}
  - {name: desk_5, model: desk, pose: [0.74, 19.31, -1.570796]}
  - {name: office_chair_6, model: office_chair, pose: [0.74, 18.62, 1.570796]}
  - {name: filing_cabinet_5, model: filing_cabinet, pose: [1.366, 17.25, 1.570796]}
  - {name: bookshelf_5, model: bookshelf, pose: [0.49, 17.1, 1.570796]}
  - {name: chair_9, model: chair, pose: [1.859, 17.18, 1.570796]}
  - {name: plant_6, model: plant, pose: [6.01, 17.19, 1.570796]}
  - {name: monitor_5, model: monitor, pose: {x: 0.74, y: 19.31, z: 0.75, yaw: -1.570796}}
  - {name: desk_6, model: desk, pose: [0.74, 16.51, -1.570796]}
  - {name: office_chair_7, model: office_chair, pose: [0.74, 15.82, 1.570796]}
  - {name: filing_cabinet_6, model: filing_cabinet, pose: [1.366, 14.45, 1.570796]}
  - {name: bookshelf_6, model: bookshelf, pose: [0.49, 14.3, 1.570796]}
  - {name: chair_10, model: chair, pose: [1.859, 14.38, 1.570796]}
  - {name: plant_7, model: plant, pose: [6.01, 16.61, 3.141593]}
  - {name: monitor_6, model: monitor, pose: {x: 0.74, y: 16.51, z: 0.75, yaw: -1.570796}}
  - {name: desk_7, model: desk, pose: [0.74, 13.71, -1.570796]}
  - {name: office_chair_8, model: office_chair, pose: [0.74, 13.02, 1.570796]}
  - {name: filing_cabinet_7, model: filing_cabinet, pose: [1.366, 11.65, 1.570796]}
  - {name: bookshelf_7, model: bookshelf, pose: [0.49, 11.5, 1.570796]}
  - {name: chair_11, model: chair, pose: [1.859, 11.58, 1.570796]}
  - {name: plant_8, model: plant, pose: [6.01, 11.59, 1.570796]}
  - {name: monitor_7, model: monitor, pose: {x: 0.74, y: 13.71, z: 0.75, yaw: -1.570796}}
  - {name: desk_8, model: desk, pose: [0.74, 10.91, -1.570796]}
  - {name: office_chair_9, model: office_chair, pose: [0.74, 10.22, 1.570796]}
  - {name: filing_cabinet_8, model: filing_cabinet, pose: [1.366, 8.85, 1.570796]}
  - {name: bookshelf_8, model: bookshelf, pose: [0.49, 8.7, 1.570796]}
  - {name: chair_12, model: chair, pose: [1.859, 8.78, 1.570796]}
  - {name: plant_9, model: plant, pose: [6.01, 11.01, 3.141593]}
  - {name: monitor_8, model: monitor, pose: {x: 0.74, y: 10.91, z: 0.75, yaw: -1.570796}}
  - {name: cubicle_toilet_1, model: cubicle_toilet, pose: [20.01, 21.71, -1.570796]}
  - {name: cubicle_toilet_2, model: cubicle_toilet, pose: [19.07, 21.71, -1.570796]}
  - {name: washbasin_1, model: washbasin, pose: [20.185, 19.865, 1.570796]}
  - {name: washbasin_2, model: washbasin, pose: [19.595, 19.865, 1.570796]}
  - {name: hand_dryer_1, model: hand_dryer, pose: {x: 19.065, y: 19.73, z: 1.1, yaw: 1.570796}}
  - {name: trash_can_2, model: trash_can, pose: [15.91, 22.29, -1.570796]}
  - {name: cubicle_toilet_3, model: cubicle_toilet, pose: [20.01, 17.49, 1.570796]}
  - {name: cubicle_toilet_4, model: cubicle_toilet, pose: [19.07, 17.49, 1.570796]}
  - {name: washbasin_3, model: washbasin, pose: [20.185, 19.335, -1.570796]}
  - {name: washbasin_4, model: washbasin, pose: [19.595, 19.335, -1.570796]}
  - {name: hand_dryer_2, model: hand_dryer, pose: {x: 18.39, y: 16.83, z: 1.1, yaw: 1.570796}}
  - {name: trash_can_3, model: trash_can, pose: [15.91, 16.91, 1.570796]}
  - {name: desk_9, model: desk, pose: [19.76, 16.31, -1.570796]}
  - {name: office_chair_10, model: office_chair, pose: [19.76, 15.62, 1.570796]}
  - {name: filing_cabinet_9, model: filing_cabinet, pose: [20.225, 12.95, 1.570796]}
  - {name: bookshelf_9, model: bookshelf, pose: [19.437, 12.8, 1.570796]}
  - {name: chair_13, model: chair, pose: [18.681, 12.88, 1.570796]}
  - {name: plant_10, model: plant, pose: [15.99, 16.41, -1.570796]}
  - {name: monitor_9, model: monitor, pose: {x: 19.76, y: 16.31, z: 0.75, yaw: -1.570796}}
  - {name: desk_10, model: desk, pose: [20.11, 9.24, 3.141593]}
  - {name: office_chair_11, model: office_chair, pose: [19.42, 9.24]}
  - {name: filing_cabinet_10, model: filing_cabinet, pose: [18.68, 8.85, 1.570796]}
  - {name: bookshelf_10, model: bookshelf, pose: [20.01, 12.4, -1.570796]}
  - {name: chair_14, model: chair, pose: [15.97, 8.78, 1.570796]}
  - {name: monitor_10, model: monitor, pose: {x: 20.11, y: 9.24, z: 0.75, yaw: 3.141593}}
  - {name: desk_11, model: desk, pose: [2.41, 0.74, 3.141593]}
  - {name: office_chair_12, model: office_chair, pose: [1.72, 0.74]}
  - {name: filing_cabinet_11, model: filing_cabinet, pose: [0.35, 1.366]}
  - {name: bookshelf_11, model: bookshelf, pose: [2.6, 1.968, 3.141593]}
  - {name: chair_15, model: chair, pose: [0.28, 0.27]}
  - {name: plant_11, model: plant, pose: [0.29, 6.01, -1.570796]}
  - {name: monitor_11, model: monitor, pose: {x: 2.41, y: 0.74, z: 0.75, yaw: 3.141593}}
  - {name: desk_12, model: desk, pose: [5.21, 0.74, 3.141593]}
  - {name: office_chair_13, model: office_chair, pose: [4.52, 0.74]}
  - {name: filing_cabinet_12, model: filing_cabinet, pose: [3.15, 1.366]}
  - {name: bookshelf_12, model: bookshelf, pose: [5.4, 1.968, 3.141593]}
  - {name: chair_16, model: chair, pose: [3.08, 0.27]}
  - {name: plant_12, model: plant, pose: [5.31, 6.01, 3.141593]}
  - {name: monitor_12, model: monitor, pose: {x: 5.21, y: 0.74, z: 0.75, yaw: 3.141593}}
  - {name: desk_13, model: desk, pose: [8.01, 0.74, 3.141593]}
  - {name: office_chair_14, model: office_chair, pose: [7.32, 0.74]}
  - {name: filing_cabinet_13, model: filing_cabinet, pose: [5.95, 1.366]}
  - {name: bookshelf_13, model: bookshelf, pose: [8.2, 1.968, 3.141593]}
  - {name: chair_17, model: chair, pose: [5.88, 0.27]}
  - {name: plant_13, model: plant, pose: [5.89, 6.01, -1.570796]}
  - {name: monitor_13, model: monitor, pose: {x: 8.01, y: 0.74, z: 0.75, yaw: 3.141593}}
  - {name: desk_14, model: desk, pose: [10.91, 0.74, 3.141593]}
  - {name: office_chair_15, model: office_chair, pose: [10.22, 0.74]}
  - {name: filing_cabinet_14, model: filing_cabinet, pose: [8.75, 0.275]}
  - {name: bookshelf_14, model: bookshelf, pose: [11.1, 1.968, 3.141593]}
  - {name: chair_18, model: chair, pose: [8.68, 0.767]}
  - {name: plant_14, model: plant, pose: [11.01, 6.01, 3.141593]}
  - {name: monitor_14, model: monitor, pose: {x: 10.91, y: 0.74, z: 0.75, yaw: 3.141593}}
  - {name: meeting_table_1, model: meeting_table, pose: [13.6, 3.15]}
  - {name: office_chair_16, model: office_chair, pose: [14.54, 2.1, 3.141593]}
  - {name: office_chair_17, model: office_chair, pose: [14.54, 2.8, 3.141593]}
  - {name: office_chair_18, model: office_chair, pose: [14.54, 3.5, 3.141593]}
  - {name: office_chair_19, model: office_chair, pose: [14.54, 4.2, 3.141593]}
  - {name: office_chair_20, model: office_chair, pose: [12.66, 4.2]}
  - {name: office_chair_21, model: office_chair, pose: [12.66, 3.5]}
  - {name: office_chair_22, model: office_chair, pose: [12.66, 2.8]}
  - {name: office_chair_23, model: office_chair, pose: [12.66, 2.1]}
  - {name: whiteboard_1, model: whiteboard, pose: [11.59, 0.84]}
  - {name: sideboard_1, model: sideboard, pose: [15.06, 0.265, 1.570796]}
  - {name: plant_15, model: plant, pose: [11.59, 6.01, -1.570796]}
  - {name: laptop_1, model: laptop, pose: {x: 13.6, y: 3.15, z: 0.75}}
  - {name: vase_2, model: vase, pose: {x: 15.06, y: 0.265, z: 0.8, yaw: 1.570796}}
  - {name: meeting_table_2, model: meeting_table, pose: [18.2, 3.15]}
  - {name: office_chair_24, model: office_chair, pose: [19.14, 2.1, 3.141593]}
  - {name: office_chair_25, model: office_chair, pose: [19.14, 2.8, 3.141593]}
  - {name: office_chair_26, model: office_chair, pose: [19.14, 3.5, 3.141593]}
  - {name: office_chair_27, model: office_chair, pose: [19.14, 4.2, 3.141593]}
  - {name: office_chair_28, model: office_chair, pose: [17.26, 4.2]}
  - {name: office_chair_29, model: office_chair, pose: [17.26, 3.5]}
  - {name: office_chair_30, model: office_chair, pose: [17.26, 2.8]}
  - {name: office_chair_31, model: office_chair, pose: [17.26, 2.1]}
  - {name: whiteboard_2, model: whiteboard, pose: [20.21, 0.84, 3.141593]}
  - {name: sideboard_2, model: sideboard, pose: [16.74, 0.265, 1.570796]}
  - {name: plant_16, model: plant, pose: [20.21, 6.01, 3.141593]}
  - {name: laptop_2, model: laptop, pose: {x: 18.2, y: 3.15, z: 0.75}}
  - {name: vase_3, model: vase, pose: {x: 16.74, y: 0.265, z: 0.8, yaw: 1.570796}}
