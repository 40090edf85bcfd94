format: arena-world/2
defaults:
  floor: Carpet_Cream
  ceiling: {height: 2.8, lights: {spacing: 3.0, lumens: 5000.0, cct_K: 4000.0}}
  wall: {material: Plaster_Wall}
levels:
- id: '0'
  zones:
  - name: hallway_a
    polygon: [[19.3, 0.0], [21.5, 0.0], [21.5, 20.7], [19.3, 20.7]]
    walls: {outline: true, open_to: [hallway_b, hallway_c, lobby]}
  - name: hallway_b
    polygon: [[8.1, 12.6], [19.3, 12.6], [19.3, 14.8], [8.1, 14.8]]
    walls: {outline: true, open_to: [hallway_a, hallway_d]}
  - name: hallway_c
    polygon: [[8.1, 4.5], [19.3, 4.5], [19.3, 6.7], [8.1, 6.7]]
    walls: {outline: true, open_to: [hallway_a, hallway_d]}
  - name: hallway_d
    polygon: [[5.9, 0.0], [8.1, 0.0], [8.1, 20.7], [5.9, 20.7]]
    walls: {outline: true, open_to: [hallway_b, hallway_c]}
  - name: lobby
    polygon: [[21.5, 13.3], [27.4, 13.3], [27.4, 20.7], [21.5, 20.7]]
    floor: Marble
    walls: {outline: true, open_to: [hallway_a]}
  - {name: meeting_room_1, polygon: [[21.5, 8.4], [27.4, 8.4], [27.4, 13.3], [21.5, 13.3]], walls: outline}
  - {name: office_1, polygon: [[21.5, 5.6], [27.4, 5.6], [27.4, 8.4], [21.5, 8.4]], walls: outline}
  - {name: office_2, polygon: [[21.5, 2.8], [27.4, 2.8], [27.4, 5.6], [21.5, 5.6]], walls: outline}
  - {name: office_3, polygon: [[21.5, 0.0], [27.4, 0.0], [27.4, 2.8], [21.5, 2.8]], walls: outline}
  - {name: office_4, polygon: [[16.5, 14.8], [19.3, 14.8], [19.3, 20.7], [16.5, 20.7]], walls: outline}
  - {name: office_5, polygon: [[13.7, 14.8], [16.5, 14.8], [16.5, 20.7], [13.7, 20.7]], walls: outline}
  - {name: office_6, polygon: [[10.9, 14.8], [13.7, 14.8], [13.7, 20.7], [10.9, 20.7]], walls: outline}
  - {name: office_7, polygon: [[8.1, 14.8], [10.9, 14.8], [10.9, 20.7], [8.1, 20.7]], walls: outline}
  - {name: office_8, polygon: [[15.6, 0.0], [19.3, 0.0], [19.3, 4.5], [15.6, 4.5]], walls: outline}
  - {name: office_9, polygon: [[11.8, 0.0], [15.6, 0.0], [15.6, 4.5], [11.8, 4.5]], walls: outline}
  - {name: office_10, polygon: [[8.1, 0.0], [11.8, 0.0], [11.8, 4.5], [8.1, 4.5]], walls: outline}
  - name: restroom_1
    polygon: [[8.1, 9.7], [12.6, 9.7], [12.6, 12.6], [8.1, 12.6]]
    floor: Ceramic_Tile_18
    walls: outline
  - name: restroom_2
    polygon: [[8.1, 6.7], [12.6, 6.7], [12.6, 9.7], [8.1, 9.7]]
    floor: Ceramic_Tile_18
    walls: outline
  - {name: meeting_room_2, polygon: [[0.0, 15.6], [5.9, 15.6], [5.9, 20.7], [0.0, 20.7]], walls: outline}
  - {name: office_11, polygon: [[0.0, 12.7], [5.9, 12.7], [5.9, 15.6], [0.0, 15.6]], walls: outline}
  - {name: office_12, polygon: [[0.0, 9.7], [5.9, 9.7], [5.9, 12.7], [0.0, 12.7]], walls: outline}
  - {name: office_13, polygon: [[0.0, 6.8], [5.9, 6.8], [5.9, 9.7], [0.0, 9.7]], walls: outline}
  - {name: office_14, polygon: [[0.0, 3.9], [5.9, 3.9], [5.9, 6.8], [0.0, 6.8]], walls: outline}
  - {name: break_room, polygon: [[0.0, 0.0], [5.9, 0.0], [5.9, 3.9], [0.0, 3.9]], walls: outline}
  walls:
  - {path: [[21.5, 20.7], [21.5, 18.2]]}
  - {path: [[21.5, 15.8], [21.5, 13.3]]}
  doors:
  - {name: main_entrance, span: [[27.4, 16.1], [27.4, 17.9]]}
  - {name: meeting_room_1_door, span: [[21.5, 13.0], [21.5, 12.0]]}
  - {name: office_1_door, span: [[21.5, 6.9], [21.5, 5.9]]}
  - {name: office_2_door, span: [[21.5, 5.3], [21.5, 4.3]]}
  - {name: office_3_door, span: [[21.5, 1.3], [21.5, 0.3]]}
  - {name: office_4_door, span: [[16.8, 14.8], [17.8, 14.8]]}
  - {name: office_5_door, span: [[15.2, 14.8], [16.2, 14.8]]}
  - {name: office_6_door, span: [[11.2, 14.8], [12.2, 14.8]]}
  - {name: office_7_door, span: [[9.6, 14.8], [10.6, 14.8]]}
  - {name: office_8_door, span: [[16.9, 4.5], [15.9, 4.5]]}
  - {name: office_9_door, span: [[15.3, 4.5], [14.3, 4.5]]}
  - {name: office_10_door, span: [[9.4, 4.5], [8.4, 4.5]]}
  - {name: restroom_1_door, span: [[8.1, 11.0], [8.1, 10.0]]}
  - {name: restroom_2_door, span: [[8.1, 9.4], [8.1, 8.4]]}
  - {name: meeting_room_2_door, span: [[5.9, 15.9], [5.9, 16.9]]}
  - {name: office_11_door, span: [[5.9, 14.3], [5.9, 15.3]]}
  - {name: office_12_door, span: [[5.9, 10.0], [5.9, 11.0]]}
  - {name: office_13_door, span: [[5.9, 8.4], [5.9, 9.4]]}
  - {name: office_14_door, span: [[5.9, 4.2], [5.9, 5.2]]}
  - {name: break_room_door, span: [[5.9, 2.6], [5.9, 3.6]]}
  objects:
  - {name: fire_extinguisher_1, model: fire_extinguisher, pose: [19.43, 20.57]}
  - {name: notice_board_1, model: notice_board, pose: {x: 21.445, y: 20.06, z: 1.05, yaw: 3.141593}}
  - {name: fire_extinguisher_2, model: fire_extinguisher, pose: [9.871, 12.73, 1.570796]}
  - {name: notice_board_2, model: notice_board, pose: {x: 17.337, y: 12.655, z: 1.05, yaw: 1.570796}}
  - {name: fire_extinguisher_3, model: fire_extinguisher, pose: [11.694, 6.57, -1.570796]}
  - {name: notice_board_3, model: notice_board, pose: {x: 10.724, y: 6.645, z: 1.05, yaw: -1.570796}}
  - {name: fire_extinguisher_4, model: fire_extinguisher, pose: [6.03, 20.57]}
  - {name: notice_board_4, model: notice_board, pose: {x: 8.045, y: 20.06, z: 1.05, yaw: 3.141593}}
  - {name: reception_desk_1, model: reception_desk, pose: [24.45, 14.565, 1.570796]}
  - {name: office_chair_1, model: office_chair, pose: [24.45, 13.8, 1.570796]}
  - {name: sofa_1, model: sofa, pose: [26.36, 20.21, -1.570796]}
  - {name: coffee_table_1, model: coffee_table, pose: [26.36, 19.06, 1.570796]}
  - {name: plant_1, model: plant, pose: [21.786, 13.586]}
  - {name: plant_2, model: plant, pose: [21.786, 20.414]}
  - {name: plant_3, model: plant, pose: [27.114, 13.586, 1.570796]}
  - {name: telephone_1, model: telephone, pose: {x: 23.887, y: 14.331, z: 0.75, yaw: -1.570796}}
  - {name: book_1, model: book, pose: {x: 26.36, y: 19.06, z: 0.42, yaw: 1.570796}}
  - {name: meeting_table_1, model: meeting_table, pose: [24.45, 10.85, 1.570796]}
  - {name: office_chair_2, model: office_chair, pose: [25.5, 11.79, -1.570796]}
  - {name: office_chair_3, model: office_chair, pose: [24.8, 11.79, -1.570796]}
  - {name: office_chair_4, model: office_chair, pose: [24.1, 11.79, -1.570796]}
  - {name: office_chair_5, model: office_chair, pose: [23.4, 11.79, -1.570796]}
  - {name: office_chair_6, model: office_chair, pose: [23.4, 9.91, 1.570796]}
  - {name: office_chair_7, model: office_chair, pose: [24.1, 9.91, 1.570796]}
  - {name: office_chair_8, model: office_chair, pose: [24.8, 9.91, 1.570796]}
  - {name: office_chair_9, model: office_chair, pose: [25.5, 9.91, 1.570796]}
  - {name: whiteboard_1, model: whiteboard, pose: [27.11, 9.24, 3.141593]}
  - {name: sideboard_1, model: sideboard, pose: [26.56, 13.035, -1.570796]}
  - {name: plant_4, model: plant, pose: [21.786, 8.686]}
  - {name: laptop_1, model: laptop, pose: {x: 24.45, y: 10.85, z: 0.75, yaw: 1.570796}}
  - {name: vase_1, model: vase, pose: {x: 26.56, y: 13.035, z: 0.8, yaw: -1.570796}}
  - {name: desk_1, model: desk, pose: [26.66, 8.01, -1.570796]}
  - {name: office_chair_10, model: office_chair, pose: [26.66, 7.32, 1.570796]}
  - {name: filing_cabinet_1, model: filing_cabinet, pose: [26.035, 5.95, 1.570796]}
  - {name: bookshelf_1, model: bookshelf, pose: [26.91, 5.8, 1.570796]}
  - {name: chair_1, model: chair, pose: [25.542, 5.88, 1.570796]}
  - {name: plant_5, model: plant, pose: [21.786, 8.114]}
  - {name: monitor_1, model: monitor, pose: {x: 26.66, y: 8.01, z: 0.75, yaw: -1.570796}}
  - {name: desk_2, model: desk, pose: [26.66, 5.21, -1.570796]}
  - {name: office_chair_11, model: office_chair, pose: [26.66, 4.52, 1.570796]}
  - {name: filing_cabinet_2, model: filing_cabinet, pose: [26.035, 3.15, 1.570796]}
  - {name: bookshelf_2, model: bookshelf, pose: [26.91, 3.0, 1.570796]}
  - {name: chair_2, model: chair, pose: [25.542, 3.08, 1.570796]}
  - {name: plant_6, model: plant, pose: [21.786, 3.086]}
  - {name: monitor_2, model: monitor, pose: {x: 26.66, y: 5.21, z: 0.75, yaw: -1.570796}}
  - {name: desk_3, model: desk, pose: [26.66, 2.41, -1.570796]}
  - {name: office_chair_12, model: office_chair, pose: [26.66, 1.72, 1.570796]}
  - {name: filing_cabinet_3, model: filing_cabinet, pose: [26.035, 0.35, 1.570796]}
  - {name: bookshelf_3, model: bookshelf, pose: [26.91, 0.2, 1.570796]}
  - {name: chair_3, model: chair, pose: [25.542, 0.28, 1.570796]}
  - {name: plant_7, model: plant, pose: [21.786, 2.514]}
  - {name: monitor_3, model: monitor, pose: {x: 26.66, y: 2.41, z: 0.75, yaw: -1.570796}}
  - {name: desk_4, model: desk, pose: [18.91, 19.96, 3.141593]}
  - {name: office_chair_13, model: office_chair, pose: [18.22, 19.96]}
  - {name: filing_cabinet_4, model: filing_cabinet, pose: [16.85, 19.335]}
  - {name: bookshelf_4, model: bookshelf, pose: [19.1, 18.734, 3.141593]}
  - {name: chair_4, model: chair, pose: [16.78, 20.43]}
  - {name: plant_8, model: plant, pose: [19.014, 15.086, 1.570796]}
  - {name: monitor_4, model: monitor, pose: {x: 18.91, y: 19.96, z: 0.75, yaw: -3.141593}}
  - {name: desk_5, model: desk, pose: [16.11, 19.96, 3.141593]}
  - {name: office_chair_14, model: office_chair, pose: [15.42, 19.96]}
  - {name: filing_cabinet_5, model: filing_cabinet, pose: [14.05, 19.335]}
  - {name: bookshelf_5, model: bookshelf, pose: [16.3, 18.734, 3.141593]}
  - {name: chair_5, model: chair, pose: [13.98, 20.43]}
  - {name: plant_9, model: plant, pose: [13.986, 15.086]}
  - {name: monitor_5, model: monitor, pose: {x: 16.11, y: 19.96, z: 0.75, yaw: 3.141593}}
  - {name: desk_6, model: desk, pose: [13.31, 19.96, 3.141593]}
  - {name: office_chair_15, model: office_chair, pose: [12.62, 19.96]}
  - {name: filing_cabinet_6, model: filing_cabinet, pose: [11.25, 19.335]}
  - {name: bookshelf_6, model: bookshelf, pose: [13.5, 18.734, 3.141593]}
  - {name: chair_6, model: chair, pose: [11.18, 20.43]}
  - {name: plant_10, model: plant, pose: [13.414, 15.086, 1.570796]}
  - {name: monitor_6, model: monitor, pose: {x: 13.31, y: 19.96, z: 0.75, yaw: -3.141593}}
  - {name: desk_7, model: desk, pose: [10.51, 19.96, 3.141593]}
  - {name: office_chair_16, model: office_chair, pose: [9.82, 19.96]}
  - {name: filing_cabinet_7, model: filing_cabinet, pose: [8.45, 19.335]}
  - {name: bookshelf_7, model: bookshelf, pose: [10.7, 18.734, 3.141593]}
  - {name: chair_7, model: chair, pose: [8.38, 20.43]}
  - {name: plant_11, model: plant, pose: [8.386, 15.086]}
  - {name: monitor_7, model: monitor, pose: {x: 10.51, y: 19.96, z: 0.75, yaw: 3.141593}}
  - {name: desk_8, model: desk, pose: [18.91, 0.74, 3.141593]}
  - {name: office_chair_17, model: office_chair, pose: [18.22, 0.74]}
  - {name: filing_cabinet_8, model: filing_cabinet, pose: [15.95, 0.275]}
  - {name: bookshelf_8, model: bookshelf, pose: [19.1, 4.01, 3.141593]}
  - {name: chair_8, model: chair, pose: [15.88, 0.765]}
  - {name: monitor_8, model: monitor, pose: {x: 18.91, y: 0.74, z: 0.75, yaw: 3.141593}}
  - {name: desk_9, model: desk, pose: [15.21, 0.74, 3.141593]}
  - {name: office_chair_18, model: office_chair, pose: [14.52, 0.74]}
  - {name: filing_cabinet_9, model: filing_cabinet, pose: [12.15, 0.275]}
  - {name: bookshelf_9, model: bookshelf, pose: [15.4, 1.957, 3.141593]}
  - {name: chair_9, model: chair, pose: [12.08, 0.765]}
  - {name: plant_12, model: plant, pose: [12.086, 4.214, -1.570796]}
  - {name: monitor_9, model: monitor, pose: {x: 15.21, y: 0.74, z: 0.75, yaw: -3.141593}}
  - {name: desk_10, model: desk, pose: [11.41, 0.74, 3.141593]}
  - {name: office_chair_19, model: office_chair, pose: [10.72, 0.74]}
  - {name: filing_cabinet_10, model: filing_cabinet, pose: [8.45, 0.275]}
  - {name: bookshelf_10, model: bookshelf, pose: [11.6, 4.01, 3.141593]}
  - {name: chair_10, model: chair, pose: [8.38, 0.765]}
  - {name: monitor_10, model: monitor, pose: {x: 11.41, y: 0.74, z: 0.75, yaw: 3.141593}}
  - {name: toilet_1, model: toilet, pose: [12.36, 10.09, 1.570796]}
  - {name: washbasin_1, model: washbasin, pose: [12.285, 12.335, -1.570796]}
  - {name: hand_dryer_1, model: hand_dryer, pose: {x: 11.829, y: 12.47, z: 1.1, yaw: -1.570796}}
  - {name: trash_can_1, model: trash_can, pose: [8.306, 12.394]}
  - {name: toilet_2, model: toilet, pose: [12.36, 7.09, 1.570796]}
  - {name: washbasin_2, model: washbasin, pose: [12.285, 9.435, -1.570796]}
  - {name: hand_dryer_2, model: hand_dryer, pose: {x: 11.829, y: 9.57, z: 1.1, yaw: -1.570796}}
  - {name: trash_can_2, model: trash_can, pose: [8.306, 6.906]}
  - {name: meeting_table_2, model: meeting_table, pose: [2.95, 18.15, 1.570796]}
  - {name: office_chair_20, model: office_chair, pose: [4.0, 19.09, -1.570796]}
  - {name: office_chair_21, model: office_chair, pose: [3.3, 19.09, -1.570796]}
  - {name: office_chair_22, model: office_chair, pose: [2.6, 19.09, -1.570796]}
  - {name: office_chair_23, model: office_chair, pose: [1.9, 19.09, -1.570796]}
  - {name: office_chair_24, model: office_chair, pose: [1.9, 17.21, 1.570796]}
  - {name: office_chair_25, model: office_chair, pose: [2.6, 17.21, 1.570796]}
  - {name: office_chair_26, model: office_chair, pose: [3.3, 17.21, 1.570796]}
  - {name: office_chair_27, model: office_chair, pose: [4.0, 17.21, 1.570796]}
  - {name: whiteboard_2, model: whiteboard, pose: [0.29, 19.86]}
  - {name: sideboard_2, model: sideboard, pose: [0.84, 15.865, 1.570796]}
  - {name: plant_13, model: plant, pose: [5.614, 20.414, -1.570796]}
  - {name: laptop_2, model: laptop, pose: {x: 2.95, y: 18.15, z: 0.75, yaw: 1.570796}}
  - {name: vase_2, model: vase, pose: {x: 0.84, y: 15.865, z: 0.8, yaw: 1.570796}}
  - {name: desk_11, model: desk, pose: [0.74, 15.21, -1.570796]}
  - {name: office_chair_28, model: office_chair, pose: [0.74, 14.52, 1.570796]}
  - {name: filing_cabinet_11, model: filing_cabinet, pose: [0.275, 13.05, 1.570796]}
  - {name: bookshelf_11, model: bookshelf, pose: [0.982, 12.9, 1.570796]}
  - {name: chair_11, model: chair, pose: [1.759, 12.98, 1.570796]}
  - {name: plant_14, model: plant, pose: [5.614, 12.986, 3.141593]}
  - {name: monitor_11, model: monitor, pose: {x: 0.74, y: 15.21, z: 0.75, yaw: -1.570796}}
  - {name: desk_12, model: desk, pose: [0.74, 12.31, -1.570796]}
  - {name: office_chair_29, model: office_chair, pose: [0.74, 11.62, 1.570796]}
  - {name: filing_cabinet_12, model: filing_cabinet, pose: [0.275, 10.05, 1.570796]}
  - {name: bookshelf_12, model: bookshelf, pose: [0.982, 9.9, 1.570796]}
  - {name: chair_12, model: chair, pose: [1.759, 9.98, 1.570796]}
  - {name: plant_15, model: plant, pose: [5.614, 12.414, 3.141593]}
  - {name: monitor_12, model: monitor, pose: {x: 0.74, y: 12.31, z: 0.75, yaw: -1.570796}}
  - {name: desk_13, model: desk, pose: [0.74, 9.31, -1.570796]}
  - {name: office_chair_30, model: office_chair, pose: [0.74, 8.62, 1.570796]}
  - {name: filing_cabinet_13, model: filing_cabinet, pose: [0.275, 7.15, 1.570796]}
  - {name: bookshelf_13, model: bookshelf, pose: [0.982, 7.0, 1.570796]}
  - {name: chair_13, model: chair, pose: [1.759, 7.08, 1.570796]}
  - {name: plant_16, model: plant, pose: [5.614, 7.086, 3.141593]}
  - {name: monitor_13, model: monitor, pose: {x: 0.74, y: 9.31, z: 0.75, yaw: -1.570796}}
  - {name: desk_14, model: desk, pose: [0.74, 6.41, -1.570796]}
  - {name: office_chair_31, model: office_chair, pose: [0.74, 5.72, 1.570796]}
  - {name: filing_cabinet_14, model: filing_cabinet, pose: [0.275, 4.25, 1.570796]}
  - {name: bookshelf_14, model: bookshelf, pose: [0.982, 4.1, 1.570796]}
  - {name: chair_14, model: chair, pose: [1.759, 4.18, 1.570796]}
  - {name: plant_17, model: plant, pose: [5.614, 6.514, -1.570796]}
  - {name: monitor_14, model: monitor, pose: {x: 0.74, y: 6.41, z: 0.75, yaw: -1.570796}}
  - {name: kitchen_counter_1, model: kitchen_counter, pose: [1.58, 0.34, 1.570796]}
  - {name: sink_1, model: sink, pose: [0.49, 0.34, 1.570796]}
  - {name: fridge_1, model: fridge, pose: [2.57, 0.38, 1.570796]}
  - {name: cafe_table_1, model: cafe_table, pose: [2.95, 1.95]}
  - {name: chair_15, model: chair, pose: [3.58, 1.95, 3.141593]}
  - {name: chair_16, model: chair, pose: [2.32, 1.95]}
  - {name: vending_machine_1, model: vending_machine, pose: [0.515, 3.46, -1.570796]}
  - {name: trash_can_3, model: trash_can, pose: [5.694, 0.206, 3.141593]}
  - {name: microwave_1, model: microwave, pose: {x: 1.58, y: 0.34, z: 0.9, yaw: 1.570796}}
  - {name: kettle_1, model: kettle, pose: {x: 1.199, y: 0.412, z: 0.9, yaw: 1.570796}}
  - {name: cup_1, model: cup, pose: {x: 2.95, y: 1.95, z: 0.75}}
