format: arena-world/2
defaults:
  floor: Porcelain_Tile_4
  ceiling: {height: 2.8, lights: {spacing: 3.0, lumens: 5000.0, cct_K: 4000.0}}
  wall: {material: Paint_Gloss}
levels:
- id: '0'
  zones:
  - name: hallway_a
    polygon: [[4.9, 0.0], [7.9, 0.0], [7.9, 30.7], [4.9, 30.7]]
    walls: {outline: true, open_to: [hallway_b, hallway_c, nurse_station]}
  - name: hallway_b
    polygon: [[7.9, 4.9], [17.7, 4.9], [17.7, 7.9], [7.9, 7.9]]
    walls: {outline: true, open_to: [hallway_a]}
  - name: hallway_c
    polygon: [[7.9, 22.8], [20.0, 22.8], [20.0, 25.8], [7.9, 25.8]]
    walls: {outline: true, open_to: [hallway_a, reception, waiting_room]}
  - name: patient_room_1
    polygon: [[0.0, 0.0], [4.9, 0.0], [4.9, 4.9], [0.0, 4.9]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
    - {state: max_speed, value: 0.5}
  - name: patient_room_2
    polygon: [[0.0, 4.9], [4.9, 4.9], [4.9, 9.8], [0.0, 9.8]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
    - {state: max_speed, value: 0.5}
  - name: patient_room_3
    polygon: [[0.0, 9.8], [4.9, 9.8], [4.9, 14.7], [0.0, 14.7]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
    - {state: max_speed, value: 0.5}
  - name: patient_room_4
    polygon: [[0.0, 14.7], [4.9, 14.7], [4.9, 19.6], [0.0, 19.6]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
    - {state: max_speed, value: 0.5}
  - name: patient_room_5
    polygon: [[0.0, 19.6], [4.9, 19.6], [4.9, 24.5], [0.0, 24.5]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
    - {state: max_speed, value: 0.5}
  - name: restroom_1
    polygon: [[0.0, 24.5], [4.9, 24.5], [4.9, 27.1], [0.0, 27.1]]
    floor: Ceramic_Tile_6
    walls: outline
  - {name: exam_room, polygon: [[0.0, 27.1], [4.9, 27.1], [4.9, 30.7], [0.0, 30.7]], walls: outline}
  - name: nurse_station
    polygon: [[7.9, 12.8], [12.8, 12.8], [12.8, 17.9], [7.9, 17.9]]
    walls: {outline: true, open_to: [hallway_a]}
  - name: patient_room_6
    polygon: [[7.9, 0.0], [12.8, 0.0], [12.8, 4.9], [7.9, 4.9]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
    - {state: max_speed, value: 0.5}
  - name: patient_room_7
    polygon: [[12.8, 0.0], [17.7, 0.0], [17.7, 4.9], [12.8, 4.9]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
    - {state: max_speed, value: 0.5}
  - name: patient_room_8
    polygon: [[7.9, 7.9], [12.8, 7.9], [12.8, 12.8], [7.9, 12.8]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
    - {state: max_speed, value: 0.5}
  - name: patient_room_9
    polygon: [[12.8, 7.9], [17.7, 7.9], [17.7, 12.8], [12.8, 12.8]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
    - {state: max_speed, value: 0.5}
  - name: restroom_2
    polygon: [[7.9, 17.9], [10.5, 17.9], [10.5, 22.8], [7.9, 22.8]]
    floor: Ceramic_Tile_6
    walls: outline
  - name: pharmacy
    polygon: [[10.5, 17.9], [15.0, 17.9], [15.0, 22.8], [10.5, 22.8]]
    walls: outline
    semantics:
    - {predicate: restricted, value: true}
  - name: patient_room_10
    polygon: [[15.0, 17.9], [20.0, 17.9], [20.0, 22.8], [15.0, 22.8]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
    - {state: max_speed, value: 0.5}
  - name: reception
    polygon: [[7.9, 25.8], [13.5, 25.8], [13.5, 30.7], [7.9, 30.7]]
    floor: Marble
    walls: {outline: true, open_to: [hallway_c]}
  - name: waiting_room
    polygon: [[13.5, 25.8], [20.0, 25.8], [20.0, 30.7], [13.5, 30.7]]
    walls: {outline: true, open_to: [hallway_c]}
    semantics:
    - {state: max_speed, value: 0.8}
  walls:
  - {path: [[7.9, 17.9], [7.9, 16.55]]}
  - {path: [[7.9, 14.15], [7.9, 12.8]]}
  - {path: [[7.9, 25.8], [9.5, 25.8]]}
  - {path: [[11.9, 25.8], [13.5, 25.8]]}
  - {path: [[13.5, 25.8], [15.55, 25.8]]}
  - {path: [[17.95, 25.8], [20.0, 25.8]]}
  doors:
  - {name: main_entrance, span: [[11.6, 30.7], [9.8, 30.7]]}
  - {name: patient_room_1_door, span: [[4.9, 3.4], [4.9, 4.6]]}
  - {name: patient_room_2_door, span: [[4.9, 5.2], [4.9, 6.4]]}
  - {name: patient_room_3_door, span: [[4.9, 13.2], [4.9, 14.4]]}
  - {name: patient_room_4_door, span: [[4.9, 15.0], [4.9, 16.2]]}
  - {name: patient_room_5_door, span: [[4.9, 23.0], [4.9, 24.2]]}
  - {name: restroom_1_door, span: [[4.9, 24.8], [4.9, 26.0]]}
  - {name: exam_room_door, span: [[4.9, 29.2], [4.9, 30.4]]}
  - {name: patient_room_6_door, span: [[12.5, 4.9], [11.3, 4.9]]}
  - {name: patient_room_7_door, span: [[14.3, 4.9], [13.1, 4.9]]}
  - {name: patient_room_8_door, span: [[11.3, 7.9], [12.5, 7.9]]}
  - {name: patient_room_9_door, span: [[13.1, 7.9], [14.3, 7.9]]}
  - {name: restroom_2_door, span: [[10.2, 22.8], [9.0, 22.8]]}
  - {name: pharmacy_door, span: [[12.0, 22.8], [10.8, 22.8]]}
  - {name: patient_room_10_door, span: [[19.7, 22.8], [18.5, 22.8]]}
  objects:
  - {name: fire_extinguisher_1, model: fire_extinguisher, pose: [7.77, 0.13, 3.141593]}
  - {name: notice_board_1, model: notice_board, pose: {x: 4.955, y: 0.64, z: 1.05}}
  - {name: fire_extinguisher_2, model: fire_extinguisher, pose: [17.57, 7.77, 3.141593]}
  - {name: notice_board_2, model: notice_board, pose: {x: 16.776, y: 7.845, z: 1.05, yaw: -1.570796}}
  - {name: fire_extinguisher_3, model: fire_extinguisher, pose: [19.87, 25.67, -1.570796]}
  - {name: notice_board_3, model: notice_board, pose: {x: 18.999, y: 25.745, z: 1.05, yaw: -1.570796}}
  - {name: hospital_bed_1, model: hospital_bed, pose: [2.45, 1.115, 1.570796]}
  - {name: bedside_table_1, model: bedside_table, pose: [1.685, 0.24, 1.570796]}
  - {name: iv_stand_1, model: iv_stand, pose: [3.24, 0.29, 1.570796]}
  - {name: wardrobe_1, model: wardrobe, pose: [0.34, 0.64]}
  - {name: armchair_1, model: armchair, pose: [0.465, 4.435]}
  - {name: washbasin_1, model: washbasin, pose: [0.265, 1.577]}
  - {name: trash_can_1, model: trash_can, pose: [4.694, 0.206, 1.570796]}
  - {name: table_lamp_1, model: table_lamp, pose: {x: 1.685, y: 0.24, z: 0.55, yaw: 1.570796}}
  - {name: hospital_bed_2, model: hospital_bed, pose: [2.45, 6.015, 1.570796]}
  - {name: bedside_table_2, model: bedside_table, pose: [1.685, 5.14, 1.570796]}
  - {name: iv_stand_2, model: iv_stand, pose: [3.24, 5.19, 1.570796]}
  - {name: wardrobe_2, model: wardrobe, pose: [0.34, 9.16]}
  - {name: armchair_2, model: armchair, pose: [0.465, 5.365]}
  - {name: washbasin_2, model: washbasin, pose: [1.674, 9.535, -1.570796]}
  - {name: trash_can_2, model: trash_can, pose: [4.694, 9.594, 3.141593]}
  - {name: table_lamp_2, model: table_lamp, pose: {x: 1.685, y: 5.14, z: 0.55, yaw: 1.570796}}
  - {name: hospital_bed_3, model: hospital_bed, pose: [2.45, 10.915, 1.570796]}
  - {name: bedside_table_3, model: bedside_table, pose: [1.685, 10.04, 1.570796]}
  - {name: iv_stand_3, model: iv_stand, pose: [3.24, 10.09, 1.570796]}
  - {name: wardrobe_3, model: wardrobe, pose: [0.34, 10.44]}
  - {name: armchair_3, model: armchair, pose: [0.465, 14.235]}
  - {name: washbasin_3, model: washbasin, pose: [0.265, 11.377]}
  - {name: trash_can_3, model: trash_can, pose: [4.694, 10.006, 1.570796]}
  - {name: table_lamp_3, model: table_lamp, pose: {x: 1.685, y: 10.04, z: 0.55, yaw: 1.570796}}
  - {name: hospital_bed_4, model: hospital_bed, pose: [2.45, 15.815, 1.570796]}
  - {name: bedside_table_4, model: bedside_table, pose: [1.685, 14.94, 1.570796]}
  - {name: iv_stand_4, model: iv_stand, pose: [3.24, 14.99, 1.570796]}
  - {name: wardrobe_4, model: wardrobe, pose: [0.34, 18.96]}
  - {name: armchair_4, model: armchair, pose: [0.465, 15.165]}
  - {name: washbasin_4, model: washbasin, pose: [1.674, 19.335, -1.570796]}
  - {name: trash_can_4, model: trash_can, pose: [4.694, 19.394, 3.141593]}
  - {name: table_lamp_4, model: table_lamp, pose: {x: 1.685, y: 14.94, z: 0.55, yaw: 1.570796}}
  - {name: hospital_bed_5, model: hospital_bed, pose: [2.45, 20.715, 1.570796]}
  - {name: bedside_table_5, model: bedside_table, pose: [1.685, 19.84, 1.570796]}
  - {name: iv_stand_5, model: iv_stand, pose: [3.24, 19.89, 1.570796]}
  - {name: wardrobe_5, model: wardrobe, pose: [0.34, 20.24]}
  - {name: armchair_5, model: armchair, pose: [0.465, 24.035]}
  - {name: washbasin_5, model: washbasin, pose: [0.265, 21.177]}
  - {name: trash_can_5, model: trash_can, pose: [4.694, 19.806, 1.570796]}
  - {name: table_lamp_5, model: table_lamp, pose: {x: 1.685, y: 19.84, z: 0.55, yaw: 1.570796}}
  - {name: toilet_1, model: toilet, pose: [0.24, 24.89, 1.570796]}
  - {name: washbasin_6, model: washbasin, pose: [0.8, 24.765, 1.570796]}
  - {name: hand_dryer_1, model: hand_dryer, pose: {x: 0.18, y: 26.97, z: 1.1, yaw: -1.570796}}
  - {name: trash_can_6, model: trash_can, pose: [4.694, 26.894, 3.141593]}
  - {name: exam_table_1, model: exam_table, pose: [0.99, 29.71, -1.570796]}
  - {name: desk_1, model: desk, pose: [2.26, 30.31, -1.570796]}
  - {name: office_chair_1, model: office_chair, pose: [2.26, 29.62, 1.570796]}
  - {name: washbasin_7, model: washbasin, pose: [0.315, 27.365, 1.570796]}
  - {name: medical_cabinet_1, model: medical_cabinet, pose: [1.078, 27.365, 1.570796]}
  - {name: chair_1, model: chair, pose: [3.243, 30.42, -1.570796]}
  - {name: biohazard_bin_1, model: biohazard_bin, pose: [0.236, 30.464]}
  - {name: monitor_1, model: monitor, pose: {x: 2.26, y: 30.31, z: 0.75, yaw: -1.570796}}
  - {name: reception_desk_1, model: reception_desk, pose: [10.35, 16.635, -1.570796]}
  - {name: office_chair_2, model: office_chair, pose: [10.35, 17.4, -1.570796]}
  - {name: medical_cabinet_2, model: medical_cabinet, pose: [12.535, 13.29, 3.141593]}
  - {name: supply_cart_1, model: supply_cart, pose: [11.222, 13.09, 1.570796]}
  - {name: filing_cabinet_1, model: filing_cabinet, pose: [12.45, 14.064, 3.141593]}
  - {name: telephone_1, model: telephone, pose: {x: 11.341, y: 16.36, z: 1.1, yaw: 1.570796}}
  - {name: hospital_bed_6, model: hospital_bed, pose: [10.35, 1.115, 1.570796]}
  - {name: bedside_table_6, model: bedside_table, pose: [9.585, 0.24, 1.570796]}
  - {name: iv_stand_6, model: iv_stand, pose: [11.14, 0.29, 1.570796]}
  - {name: wardrobe_6, model: wardrobe, pose: [8.24, 0.64]}
  - {name: armchair_6, model: armchair, pose: [12.335, 0.465, 3.141593]}
  - {name: washbasin_8, model: washbasin, pose: [8.165, 1.577]}
  - {name: trash_can_7, model: trash_can, pose: [8.106, 4.694, -1.570796]}
  - {name: table_lamp_6, model: table_lamp, pose: {x: 9.585, y: 0.24, z: 0.55, yaw: 1.570796}}
  - {name: hospital_bed_7, model: hospital_bed, pose: [15.25, 1.115, 1.570796]}
  - {name: bedside_table_7, model: bedside_table, pose: [14.485, 0.24, 1.570796]}
  - {name: iv_stand_7, model: iv_stand, pose: [16.04, 0.29, 1.570796]}
  - {name: wardrobe_7, model: wardrobe, pose: [17.36, 0.64, 3.141593]}
  - {name: armchair_7, model: armchair, pose: [17.235, 1.755, 3.141593]}
  - {name: washbasin_9, model: washbasin, pose: [13.065, 0.315]}
  - {name: trash_can_8, model: trash_can, pose: [17.494, 4.694, 3.141593]}
  - {name: table_lamp_7, model: table_lamp, pose: {x: 14.485, y: 0.24, z: 0.55, yaw: 1.570796}}
  - {name: hospital_bed_8, model: hospital_bed, pose: [10.35, 11.685, -1.570796]}
  - {name: bedside_table_8, model: bedside_table, pose: [11.115, 12.56, -1.570796]}
  - {name: iv_stand_8, model: iv_stand, pose: [9.56, 12.51, -1.570796]}
  - {name: wardrobe_8, model: wardrobe, pose: [8.24, 12.16]}
  - {name: armchair_8, model: armchair, pose: [12.335, 12.335, 3.141593]}
  - {name: washbasin_10, model: washbasin, pose: [8.165, 11.223]}
  - {name: trash_can_9, model: trash_can, pose: [8.106, 8.106, 1.570796]}
  - {name: table_lamp_8, model: table_lamp, pose: {x: 11.115, y: 12.56, z: 0.55, yaw: -1.570796}}
  - {name: hospital_bed_9, model: hospital_bed, pose: [16.585, 10.35, 3.141593]}
  - {name: bedside_table_9, model: bedside_table, pose: [17.46, 9.585, 3.141593]}
  - {name: iv_stand_9, model: iv_stand, pose: [17.41, 11.14, 3.141593]}
  - {name: wardrobe_9, model: wardrobe, pose: [17.36, 12.16, 3.141593]}
  - {name: armchair_9, model: armchair, pose: [17.235, 8.365, 3.141593]}
  - {name: washbasin_11, model: washbasin, pose: [13.115, 12.535, -1.570796]}
  - {name: table_lamp_9, model: table_lamp, pose: {x: 17.46, y: 9.585, z: 0.55, yaw: 3.141593}}
  - {name: toilet_2, model: toilet, pose: [8.29, 18.14]}
  - {name: washbasin_12, model: washbasin, pose: [8.165, 18.7]}
  - {name: hand_dryer_2, model: hand_dryer, pose: {x: 8.03, y: 19.166, z: 1.1}}
  - {name: trash_can_10, model: trash_can, pose: [10.294, 18.106, 1.570796]}
  - {name: counter_1, model: counter, pose: [14.66, 18.84, 3.141593]}
  - {name: medical_cabinet_3, model: medical_cabinet, pose: [14.735, 22.31, 3.141593]}
  - {name: medical_cabinet_4, model: medical_cabinet, pose: [14.735, 21.33, 3.141593]}
  - {name: medical_cabinet_5, model: medical_cabinet, pose: [14.735, 20.252, 3.141593]}
  - {name: medical_cabinet_6, model: medical_cabinet, pose: [10.99, 18.165, 1.570796]}
  - {name: fridge_1, model: fridge, pose: [11.869, 18.28, 1.570796]}
  - {name: cash_register_1, model: cash_register, pose: {x: 14.66, y: 18.84, z: 1.0, yaw: -3.141593}}
  - {name: hospital_bed_10, model: hospital_bed, pose: [17.5, 19.015, 1.570796]}
  - {name: bedside_table_10, model: bedside_table, pose: [16.735, 18.14, 1.570796]}
  - {name: iv_stand_10, model: iv_stand, pose: [18.29, 18.19, 1.570796]}
  - {name: wardrobe_10, model: wardrobe, pose: [15.34, 18.54]}
  - {name: armchair_10, model: armchair, pose: [19.535, 18.365, 3.141593]}
  - {name: washbasin_13, model: washbasin, pose: [15.265, 19.477]}
  - {name: trash_can_11, model: trash_can, pose: [15.206, 22.594, -1.570796]}
  - {name: table_lamp_10, model: table_lamp, pose: {x: 16.735, y: 18.14, z: 0.55, yaw: 1.570796}}
  - {name: reception_desk_2, model: reception_desk, pose: [12.235, 28.25, 3.141593]}
  - {name: office_chair_3, model: office_chair, pose: [13.0, 28.25, 3.141593]}
  - {name: bench_1, model: bench, pose: [8.215, 29.86]}
  - {name: filing_cabinet_2, model: filing_cabinet, pose: [13.15, 30.425, 3.141593]}
  - {name: plant_1, model: plant, pose: [13.214, 26.086, 3.141593]}
  - {name: plant_2, model: plant, pose: [8.186, 26.086]}
  - {name: telephone_2, model: telephone, pose: {x: 11.956, y: 27.961, z: 1.1}}
  - {name: chair_2, model: chair, pose: [13.78, 29.93]}
  - {name: chair_3, model: chair, pose: [13.78, 30.43]}
  - {name: chair_4, model: chair, pose: [13.78, 29.43]}
  - {name: chair_5, model: chair, pose: [19.23, 30.42, -1.570796]}
  - {name: chair_6, model: chair, pose: [19.73, 30.42, -1.570796]}
  - {name: chair_7, model: chair, pose: [18.73, 30.42, -1.570796]}
  - {name: chair_8, model: chair, pose: [14.865, 30.42, -1.570796]}
  - {name: chair_9, model: chair, pose: [15.365, 30.42, -1.570796]}
  - {name: chair_10, model: chair, pose: [14.365, 30.42, -1.570796]}
  - {name: chair_11, model: chair, pose: [17.742, 30.42, -1.570796]}
  - {name: chair_12, model: chair, pose: [18.242, 30.42, -1.570796]}
  - {name: chair_13, model: chair, pose: [17.242, 30.42, -1.570796]}
  - {name: coffee_table_1, model: coffee_table, pose: [16.75, 28.25, 1.570796]}
  - {name: water_dispenser_1, model: water_dispenser, pose: [15.838, 30.49, -1.570796]}
  - {name: magazine_rack_1, model: magazine_rack, pose: [13.72, 28.729]}
  - {name: plant_3, model: plant, pose: [19.714, 26.086, 3.141593]}
  - {name: book_1, model: book, pose: {x: 16.75, y: 28.25, z: 0.42, yaw: 1.570796}}
