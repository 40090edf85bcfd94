format: arena-world/2
defaults:
  floor: Porcelain_Tile_4
  ceiling: {height: 2.8, lights: {spacing: 3.0, lumens: 5000.0, cct_K: 4000.0}}
  wall: {material: Paint_Gloss}
levels:
- id: '0'
  zones:
  - name: hallway_a
    polygon: [[12.1, 3.6], [15.1, 3.6], [15.1, 36.6], [12.1, 36.6]]
    walls: {outline: true, open_to: [hallway_b, hallway_c]}
  - name: hallway_b
    polygon: [[0.0, 9.1], [12.1, 9.1], [12.1, 12.1], [0.0, 12.1]]
    walls: {outline: true, open_to: [hallway_a, waiting_room, reception]}
  - name: hallway_c
    polygon: [[5.1, 28.1], [12.1, 28.1], [12.1, 31.1], [5.1, 31.1]]
    walls: {outline: true, open_to: [hallway_a, nurse_station]}
  - name: pharmacy
    polygon: [[15.1, 3.6], [20.6, 3.6], [20.6, 7.6], [15.1, 7.6]]
    walls: outline
    semantics:
    - {predicate: restricted, value: true}
  - name: restroom_1
    polygon: [[15.1, 7.6], [20.6, 7.6], [20.6, 10.7], [15.1, 10.7]]
    floor: Ceramic_Tile_6
    walls: outline
  - name: patient_room_1
    polygon: [[15.1, 10.7], [20.6, 10.7], [20.6, 15.0], [15.1, 15.0]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
    - {state: max_speed, value: 0.5}
  - name: patient_room_2
    polygon: [[15.1, 15.0], [20.6, 15.0], [20.6, 19.3], [15.1, 19.3]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
    - {state: max_speed, value: 0.5}
  - name: patient_room_3
    polygon: [[15.1, 19.3], [20.6, 19.3], [20.6, 23.7], [15.1, 23.7]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
    - {state: max_speed, value: 0.5}
  - name: patient_room_4
    polygon: [[15.1, 23.7], [20.6, 23.7], [20.6, 28.0], [15.1, 28.0]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
    - {state: max_speed, value: 0.5}
  - name: patient_room_5
    polygon: [[15.1, 28.0], [20.6, 28.0], [20.6, 32.3], [15.1, 32.3]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
    - {state: max_speed, value: 0.5}
  - name: patient_room_6
    polygon: [[15.1, 32.3], [20.6, 32.3], [20.6, 36.6], [15.1, 36.6]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
    - {state: max_speed, value: 0.5}
  - name: waiting_room
    polygon: [[5.0, 3.6], [12.1, 3.6], [12.1, 9.1], [5.0, 9.1]]
    walls: {outline: true, open_to: [hallway_b]}
    semantics:
    - {state: max_speed, value: 0.8}
  - name: reception
    polygon: [[0.0, 3.6], [5.0, 3.6], [5.0, 9.1], [0.0, 9.1]]
    floor: Marble
    walls: {outline: true, open_to: [hallway_b]}
  - name: restroom_2
    polygon: [[9.0, 12.1], [12.1, 12.1], [12.1, 17.6], [9.0, 17.6]]
    floor: Ceramic_Tile_6
    walls: outline
  - name: patient_room_7
    polygon: [[4.5, 12.1], [9.0, 12.1], [9.0, 17.6], [4.5, 17.6]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
    - {state: max_speed, value: 0.5}
  - name: patient_room_8
    polygon: [[0.0, 12.1], [4.5, 12.1], [4.5, 17.6], [0.0, 17.6]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
    - {state: max_speed, value: 0.5}
  - name: nurse_station
    polygon: [[8.4, 22.6], [12.1, 22.6], [12.1, 28.1], [8.4, 28.1]]
    walls: {outline: true, open_to: [hallway_c]}
  - {name: exam_room, polygon: [[5.1, 22.6], [8.4, 22.6], [8.4, 28.1], [5.1, 28.1]], walls: outline}
  - name: patient_room_9
    polygon: [[5.1, 31.1], [12.1, 31.1], [12.1, 36.6], [5.1, 36.6]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
    - {state: max_speed, value: 0.5}
  - name: patient_room_10
    polygon: [[12.1, 0.0], [20.6, 0.0], [20.6, 3.6], [12.1, 3.6]]
    walls: outline
    semantics:
    - {predicate: quiet, value: true}
    - {state: max_speed, value: 0.5}
  walls:
  - {path: [[12.1, 9.1], [9.75, 9.1]]}
  - {path: [[7.35, 9.1], [5.0, 9.1]]}
  - {path: [[5.0, 9.1], [3.7, 9.1]]}
  - {path: [[1.3, 9.1], [0.0, 9.1]]}
  - {path: [[12.1, 28.1], [11.45, 28.1]]}
  - {path: [[9.05, 28.1], [8.4, 28.1]]}
  doors:
  - {name: main_entrance, span: [[1.6, 3.6], [3.4, 3.6]]}
  - {name: pharmacy_door, span: [[15.1, 7.3], [15.1, 6.1]]}
  - {name: restroom_1_door, span: [[15.1, 9.1], [15.1, 7.9]]}
  - {name: patient_room_1_door, span: [[15.1, 14.7], [15.1, 13.5]]}
  - {name: patient_room_2_door, span: [[15.1, 16.5], [15.1, 15.3]]}
  - {name: patient_room_3_door, span: [[15.1, 23.4], [15.1, 22.2]]}
  - {name: patient_room_4_door, span: [[15.1, 25.2], [15.1, 24.0]]}
  - {name: patient_room_5_door, span: [[15.1, 32.0], [15.1, 30.8]]}
  - {name: patient_room_6_door, span: [[15.1, 33.8], [15.1, 32.6]]}
  - {name: restroom_2_door, span: [[9.3, 12.1], [10.5, 12.1]]}
  - {name: patient_room_7_door, span: [[7.5, 12.1], [8.7, 12.1]]}
  - {name: patient_room_8_door, span: [[0.3, 12.1], [1.5, 12.1]]}
  - {name: exam_room_door, span: [[8.1, 28.1], [6.9, 28.1]]}
  - {name: patient_room_9_door, span: [[5.4, 31.1], [6.6, 31.1]]}
  - {name: patient_room_10_door, span: [[14.2, 3.6], [13.0, 3.6]]}
  objects:
  - {name: fire_extinguisher_1, model: fire_extinguisher, pose: [14.97, 36.47, 3.141593]}
  - {name: notice_board_1, model: notice_board, pose: {x: 12.155, y: 35.96, z: 1.05}}
  - {name: fire_extinguisher_2, model: fire_extinguisher, pose: [4.274, 11.97, -1.570796]}
  - {name: notice_board_2, model: notice_board, pose: {x: 0.055, y: 9.74, z: 1.05}}
  - {name: fire_extinguisher_3, model: fire_extinguisher, pose: [5.23, 28.23]}
  - {name: notice_board_3, model: notice_board, pose: {x: 5.155, y: 29.027, z: 1.05}}
  - {name: counter_1, model: counter, pose: [19.86, 6.66, 3.141593]}
  - {name: stool_1, model: stool, pose: [20.38, 6.66, 3.141593]}
  - {name: medical_cabinet_1, model: medical_cabinet, pose: [20.11, 3.865, 1.570796]}
  - {name: medical_cabinet_2, model: medical_cabinet, pose: [19.17, 3.865, 1.570796]}
  - {name: medical_cabinet_3, model: medical_cabinet, pose: [18.23, 3.865, 1.570796]}
  - {name: medical_cabinet_4, model: medical_cabinet, pose: [17.29, 3.865, 1.570796]}
  - {name: fridge_1, model: fridge, pose: [20.22, 5.221, 3.141593]}
  - {name: cash_register_1, model: cash_register, pose: {x: 19.86, y: 6.66, z: 1.0}}
  - {name: cubicle_toilet_1, model: cubicle_toilet, pose: [20.11, 9.91, -1.570796]}
  - {name: cubicle_toilet_2, model: cubicle_toilet, pose: [19.17, 9.91, -1.570796]}
  - {name: cubicle_toilet_3, model: cubicle_toilet, pose: [18.23, 9.91, -1.570796]}
  - {name: washbasin_1, model: washbasin, pose: [20.285, 7.865, 1.570796]}
  - {name: washbasin_2, model: washbasin, pose: [19.695, 7.865, 1.570796]}
  - {name: hand_dryer_1, model: hand_dryer, pose: {x: 19.234, y: 7.73, z: 1.1, yaw: 1.570796}}
  - {name: trash_can_1, model: trash_can, pose: [15.31, 10.49, -1.570796]}
  - {name: hospital_bed_1, model: hospital_bed, pose: [17.945, 11.815, 1.570796]}
  - {name: bedside_table_1, model: bedside_table, pose: [17.18, 10.94, 1.570796]}
  - {name: iv_stand_1, model: iv_stand, pose: [18.735, 10.99, 1.570796]}
  - {name: wardrobe_1, model: wardrobe, pose: [20.26, 11.34, 3.141593]}
  - {name: armchair_1, model: armchair, pose: [20.135, 14.535, 3.141593]}
  - {name: washbasin_3, model: washbasin, pose: [19.019, 14.735, -1.570796]}
  - {name: trash_can_2, model: trash_can, pose: [15.31, 10.91]}
  - {name: table_lamp_1, model: table_lamp, pose: {x: 17.18, y: 10.94, z: 0.55, yaw: 1.570796}}
  - {name: hospital_bed_2, model: hospital_bed, pose: [17.945, 16.115, 1.570796]}
  - {name: bedside_table_2, model: bedside_table, pose: [17.18, 15.24, 1.570796]}
  - {name: iv_stand_2, model: iv_stand, pose: [18.735, 15.29, 1.570796]}
  - {name: wardrobe_2, model: wardrobe, pose: [20.26, 18.66, 3.141593]}
  - {name: armchair_2, model: armchair, pose: [20.135, 15.465, 3.141593]}
  - {name: washbasin_4, model: washbasin, pose: [18.921, 19.035, -1.570796]}
  - {name: trash_can_3, model: trash_can, pose: [15.31, 19.09, -1.570796]}
  - {name: table_lamp_2, model: table_lamp, pose: {x: 17.18, y: 15.24, z: 0.55, yaw: 1.570796}}
  - {name: hospital_bed_3, model: hospital_bed, pose: [17.945, 20.415, 1.570796]}
  - {name: bedside_table_3, model: bedside_table, pose: [17.18, 19.54, 1.570796]}
  - {name: iv_stand_3, model: iv_stand, pose: [18.735, 19.59, 1.570796]}
  - {name: wardrobe_3, model: wardrobe, pose: [20.26, 19.94, 3.141593]}
  - {name: armchair_3, model: armchair, pose: [20.135, 23.235, 3.141593]}
  - {name: washbasin_5, model: washbasin, pose: [19.019, 23.435, -1.570796]}
  - {name: trash_can_4, model: trash_can, pose: [15.31, 19.51, 1.570796]}
  - {name: table_lamp_3, model: table_lamp, pose: {x: 17.18, y: 19.54, z: 0.55, yaw: 1.570796}}
  - {name: hospital_bed_4, model: hospital_bed, pose: [17.945, 24.815, 1.570796]}
  - {name: bedside_table_4, model: bedside_table, pose: [17.18, 23.94, 1.570796]}
  - {name: iv_stand_4, model: iv_stand, pose: [18.735, 23.99, 1.570796]}
  - {name: wardrobe_4, model: wardrobe, pose: [20.26, 27.36, 3.141593]}
  - {name: armchair_4, model: armchair, pose: [20.135, 24.165, 3.141593]}
  - {name: washbasin_6, model: washbasin, pose: [18.921, 27.735, -1.570796]}
  - {name: trash_can_5, model: trash_can, pose: [15.31, 27.79, -1.570796]}
  - {name: table_lamp_4, model: table_lamp, pose: {x: 17.18, y: 23.94, z: 0.55, yaw: 1.570796}}
  - {name: hospital_bed_5, model: hospital_bed, pose: [17.945, 29.115, 1.570796]}
  - {name: bedside_table_5, model: bedside_table, pose: [17.18, 28.24, 1.570796]}
  - {name: iv_stand_5, model: iv_stand, pose: [18.735, 28.29, 1.570796]}
  - {name: wardrobe_5, model: wardrobe, pose: [20.26, 28.64, 3.141593]}
  - {name: armchair_5, model: armchair, pose: [20.135, 31.835, 3.141593]}
  - {name: washbasin_7, model: washbasin, pose: [19.019, 32.035, -1.570796]}
  - {name: trash_can_6, model: trash_can, pose: [15.31, 28.21]}
  - {name: table_lamp_5, model: table_lamp, pose: {x: 17.18, y: 28.24, z: 0.55, yaw: 1.570796}}
  - {name: hospital_bed_6, model: hospital_bed, pose: [17.945, 33.415, 1.570796]}
  - {name: bedside_table_6, model: bedside_table, pose: [17.18, 32.54, 1.570796]}
  - {name: iv_stand_6, model: iv_stand, pose: [18.735, 32.59, 1.570796]}
  - {name: wardrobe_6, model: wardrobe, pose: [20.26, 35.96, 3.141593]}
  - {name: armchair_6, model: armchair, pose: [20.135, 32.765, 3.141593]}
  - {name: washbasin_8, model: washbasin, pose: [18.921, 36.335, -1.570796]}
  - {name: trash_can_7, model: trash_can, pose: [15.31, 36.39, -1.570796]}
  - {name: table_lamp_6, model: table_lamp, pose: {x: 17.18, y: 32.54, z: 0.55, yaw: 1.570796}}
  - {name: chair_1, model: chair, pose: [11.33, 3.88, 1.570796]}
  - {name: chair_2, model: chair, pose: [10.83, 3.88, 1.570796]}
  - {name: chair_3, model: chair, pose: [11.83, 3.88, 1.570796]}
  - {name: chair_4, model: chair, pose: [5.77, 3.88, 1.570796]}
  - {name: chair_5, model: chair, pose: [5.27, 3.88, 1.570796]}
  - {name: chair_6, model: chair, pose: [6.27, 3.88, 1.570796]}
  - {name: chair_7, model: chair, pose: [9.841, 3.88, 1.570796]}
  - {name: chair_8, model: chair, pose: [9.341, 3.88, 1.570796]}
  - {name: chair_9, model: chair, pose: [10.341, 3.88, 1.570796]}
  - {name: chair_10, model: chair, pose: [7.259, 3.88, 1.570796]}
  - {name: chair_11, model: chair, pose: [6.759, 3.88, 1.570796]}
  - {name: chair_12, model: chair, pose: [7.759, 3.88, 1.570796]}
  - {name: chair_13, model: chair, pose: [5.28, 4.964]}
  - {name: chair_14, model: chair, pose: [5.28, 5.464]}
  - {name: chair_15, model: chair, pose: [5.28, 4.464]}
  - {name: coffee_table_1, model: coffee_table, pose: [8.55, 6.35, 1.570796]}
  - {name: water_dispenser_1, model: water_dispenser, pose: [8.884, 3.81, 1.570796]}
  - {name: magazine_rack_1, model: magazine_rack, pose: [5.22, 8.66]}
  - {name: plant_1, model: plant, pose: [11.81, 8.81, 3.141593]}
  - {name: book_1, model: book, pose: {x: 8.55, y: 6.35, z: 0.42, yaw: 1.570796}}
  - {name: reception_desk_1, model: reception_desk, pose: [3.735, 6.067, 3.141593]}
  - {name: office_chair_1, model: office_chair, pose: [4.5, 6.067, 3.141593]}
  - {name: bench_1, model: bench, pose: [0.315, 8.26]}
  - {name: filing_cabinet_1, model: filing_cabinet, pose: [4.65, 8.825, 3.141593]}
  - {name: plant_2, model: plant, pose: [0.29, 3.89, 1.570796]}
  - {name: plant_3, model: plant, pose: [4.71, 3.89, 1.570796]}
  - {name: telephone_1, model: telephone, pose: {x: 3.803, y: 6.545, z: 0.75}}
  - {name: cubicle_toilet_4, model: cubicle_toilet, pose: [11.31, 17.11, 3.141593]}
  - {name: cubicle_toilet_5, model: cubicle_toilet, pose: [11.31, 16.17, 3.141593]}
  - {name: cubicle_toilet_6, model: cubicle_toilet, pose: [11.31, 15.23, 3.141593]}
  - {name: washbasin_9, model: washbasin, pose: [9.265, 17.285]}
  - {name: washbasin_10, model: washbasin, pose: [9.265, 16.695]}
  - {name: hand_dryer_2, model: hand_dryer, pose: {x: 9.13, y: 16.234, z: 1.1}}
  - {name: trash_can_8, model: trash_can, pose: [11.89, 12.31, 1.570796]}
  - {name: hospital_bed_7, model: hospital_bed, pose: [7.885, 14.945, 3.141593]}
  - {name: bedside_table_7, model: bedside_table, pose: [8.76, 14.18, 3.141593]}
  - {name: iv_stand_7, model: iv_stand, pose: [8.71, 15.735, 3.141593]}
  - {name: wardrobe_7, model: wardrobe, pose: [4.84, 16.96]}
  - {name: armchair_7, model: armchair, pose: [8.535, 17.135, 3.141593]}
  - {name: washbasin_11, model: washbasin, pose: [4.765, 16.019]}
  - {name: trash_can_9, model: trash_can, pose: [4.71, 12.31, 1.570796]}
  - {name: table_lamp_7, model: table_lamp, pose: {x: 8.76, y: 14.18, z: 0.55, yaw: -3.141593}}
  - {name: hospital_bed_8, model: hospital_bed, pose: [3.385, 14.945, 3.141593]}
  - {name: bedside_table_8, model: bedside_table, pose: [4.26, 14.18, 3.141593]}
  - {name: iv_stand_8, model: iv_stand, pose: [4.21, 15.735, 3.141593]}
  - {name: wardrobe_8, model: wardrobe, pose: [4.16, 16.96, 3.141593]}
  - {name: armchair_8, model: armchair, pose: [4.035, 12.565, 3.141593]}
  - {name: washbasin_12, model: washbasin, pose: [0.265, 17.285]}
  - {name: table_lamp_8, model: table_lamp, pose: {x: 4.26, y: 14.18, z: 0.55, yaw: -3.141593}}
  - {name: reception_desk_2, model: reception_desk, pose: [10.835, 25.633, 3.141593]}
  - {name: office_chair_2, model: office_chair, pose: [11.6, 25.633, 3.141593]}
  - {name: medical_cabinet_5, model: medical_cabinet, pose: [11.61, 22.865, 1.570796]}
  - {name: supply_cart_1, model: supply_cart, pose: [8.69, 23.015]}
  - {name: filing_cabinet_2, model: filing_cabinet, pose: [10.841, 22.95, 1.570796]}
  - {name: telephone_2, model: telephone, pose: {x: 10.89, y: 26.01, z: 0.75}}
  - {name: exam_table_1, model: exam_table, pose: [6.09, 23.59]}
  - {name: desk_1, model: desk, pose: [5.49, 24.871]}
  - {name: office_chair_3, model: office_chair, pose: [6.18, 24.871, 3.141593]}
  - {name: washbasin_13, model: washbasin, pose: [8.135, 22.915, 3.141593]}
  - {name: medical_cabinet_6, model: medical_cabinet, pose: [5.365, 27.61]}
  - {name: chair_16, model: chair, pose: [5.38, 26.838]}
  - {name: monitor_1, model: monitor, pose: {x: 5.49, y: 24.871, z: 0.75}}
  - {name: hospital_bed_9, model: hospital_bed, pose: [10.985, 33.945, 3.141593]}
  - {name: bedside_table_9, model: bedside_table, pose: [11.86, 33.18, 3.141593]}
  - {name: iv_stand_9, model: iv_stand, pose: [11.81, 34.735, 3.141593]}
  - {name: wardrobe_9, model: wardrobe, pose: [11.76, 35.96, 3.141593]}
  - {name: armchair_9, model: armchair, pose: [11.635, 31.565, 3.141593]}
  - {name: washbasin_14, model: washbasin, pose: [10.405, 36.335, -1.570796]}
  - {name: trash_can_10, model: trash_can, pose: [5.31, 36.39, -1.570796]}
  - {name: table_lamp_9, model: table_lamp, pose: {x: 11.86, y: 33.18, z: 0.55, yaw: -3.141593}}
  - {name: hospital_bed_10, model: hospital_bed, pose: [17.905, 1.115, 1.570796]}
  - {name: bedside_table_10, model: bedside_table, pose: [17.14, 0.24, 1.570796]}
  - {name: iv_stand_10, model: iv_stand, pose: [18.695, 0.29, 1.570796]}
  - {name: wardrobe_10, model: wardrobe, pose: [19.96, 0.34, 1.570796]}
  - {name: armchair_10, model: armchair, pose: [12.565, 0.465, 1.570796]}
  - {name: washbasin_15, model: washbasin, pose: [13.333, 0.265, 1.570796]}
  - {name: trash_can_11, model: trash_can, pose: [20.39, 3.39, 3.141593]}
  - {name: table_lamp_10, model: table_lamp, pose: {x: 17.14, y: 0.24, z: 0.55, yaw: 1.570796}}
