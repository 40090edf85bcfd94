format: arena-world/2
defaults:
  floor: Porcelain_Tile_4
  ceiling: {height: 3.2, lights: {spacing: 3.0, lumens: 5000.0, cct_K: 4000.0}}
  wall: {material: Plaster_Wall}
levels:
- id: '0'
  zones:
  - name: sales_floor
    polygon: [[0.0, 10.0], [7.3, 10.0], [7.3, 0.0], [18.4, 0.0], [18.4, 17.9], [0.0, 17.9]]
    floor: Ceramic_Tile_6
    walls: outline
    semantics:
    - {state: max_speed, value: 1.0}
  - {name: restroom, polygon: [[0.0, 0.0], [7.3, 0.0], [7.3, 3.0], [0.0, 3.0]], floor: Ceramic_Tile_6, walls: outline}
  - name: stockroom
    polygon: [[0.0, 3.0], [7.3, 3.0], [7.3, 7.0], [0.0, 7.0]]
    floor: Concrete_Smooth
    walls: outline
    semantics:
    - {predicate: restricted, value: true}
  - {name: office, polygon: [[0.0, 7.0], [7.3, 7.0], [7.3, 10.0], [0.0, 10.0]], floor: Carpet_Cream, walls: outline}
  doors:
  - {name: main_entrance, span: [[13.75, 17.9], [11.95, 17.9]]}
  - {name: restroom_door, span: [[7.3, 1.5], [7.3, 2.7]]}
  - {name: stockroom_door, span: [[7.3, 3.3], [7.3, 4.5]]}
  - {name: office_door, span: [[7.3, 8.5], [7.3, 9.7]]}
  objects:
  - {name: checkout_counter_1, model: checkout_counter, pose: [10.832, 16.76, -1.570796]}
  - {name: checkout_counter_2, model: checkout_counter, pose: [14.912, 16.76, -1.570796]}
  - {name: store_shelf_1, model: store_shelf, pose: [15.752, 2.105, 1.570796]}
  - {name: store_shelf_2, model: store_shelf, pose: [15.752, 1.575, -1.570796]}
  - {name: store_shelf_3, model: store_shelf, pose: [14.522, 2.105, 1.570796]}
  - {name: store_shelf_4, model: store_shelf, pose: [14.522, 1.575, -1.570796]}
  - {name: store_shelf_5, model: store_shelf, pose: [13.292, 2.105, 1.570796]}
  - {name: store_shelf_6, model: store_shelf, pose: [13.292, 1.575, -1.570796]}
  - {name: store_shelf_7, model: store_shelf, pose: [12.062, 2.105, 1.570796]}
  - {name: store_shelf_8, model: store_shelf, pose: [12.062, 1.575, -1.570796]}
  - {name: store_shelf_9, model: store_shelf, pose: [10.832, 2.105, 1.570796]}
  - {name: store_shelf_10, model: store_shelf, pose: [10.832, 1.575, -1.570796]}
  - {name: store_shelf_11, model: store_shelf, pose: [15.752, 4.475, 1.570796]}
  - {name: store_shelf_12, model: store_shelf, pose: [15.752, 3.945, -1.570796]}
  - {name: store_shelf_13, model: store_shelf, pose: [14.522, 4.475, 1.570796]}
  - {name: store_shelf_14, model: store_shelf, pose: [14.522, 3.945, -1.570796]}
  - {name: store_shelf_15, model: store_shelf, pose: [13.292, 4.475, 1.570796]}
  - {name: store_shelf_16, model: store_shelf, pose: [13.292, 3.945, -1.570796]}
  - {name: store_shelf_17, model: store_shelf, pose: [12.062, 4.475, 1.570796]}
  - {name: store_shelf_18, model: store_shelf, pose: [12.062, 3.945, -1.570796]}
  - {name: store_shelf_19, model: store_shelf, pose: [10.832, 4.475, 1.570796]}
  - {name: store_shelf_20, model: store_shelf, pose: [10.832, 3.945, -1.570796]}
  - {name: store_shelf_21, model: store_shelf, pose: [15.752, 6.845, 1.570796]}
  - {name: store_shelf_22, model: store_shelf, pose: [15.752, 6.315, -1.570796]}
  - {name: store_shelf_23, model: store_shelf, pose: [14.522, 6.845, 1.570796]}
  - {name: store_shelf_24, model: store_shelf, pose: [14.522, 6.315, -1.570796]}
  - {name: store_shelf_25, model: store_shelf, pose: [13.292, 6.845, 1.570796]}
  - {name: store_shelf_26, model: store_shelf, pose: [13.292, 6.315, -1.570796]}
  - {name: store_shelf_27, model: store_shelf, pose: [12.062, 6.845, 1.570796]}
  - {name: store_shelf_28, model: store_shelf, pose: [12.062, 6.315, -1.570796]}
  - {name: store_shelf_29, model: store_shelf, pose: [10.832, 6.845, 1.570796]}
  - {name: store_shelf_30, model: store_shelf, pose: [10.832, 6.315, -1.570796]}
  - {name: store_shelf_31, model: store_shelf, pose: [15.752, 9.215, 1.570796]}
  - {name: store_shelf_32, model: store_shelf, pose: [15.752, 8.685, -1.570796]}
  - {name: store_shelf_33, model: store_shelf, pose: [14.522, 9.215, 1.570796]}
  - {name: store_shelf_34, model: store_shelf, pose: [14.522, 8.685, -1.570796]}
  - {name: store_shelf_35, model: store_shelf, pose: [13.292, 9.215, 1.570796]}
  - {name: store_shelf_36, model: store_shelf, pose: [13.292, 8.685, -1.570796]}
  - {name: store_shelf_37, model: store_shelf, pose: [12.062, 9.215, 1.570796]}
  - {name: store_shelf_38, model: store_shelf, pose: [12.062, 8.685, -1.570796]}
  - {name: store_shelf_39, model: store_shelf, pose: [10.832, 9.215, 1.570796]}
  - {name: store_shelf_40, model: store_shelf, pose: [10.832, 8.685, -1.570796]}
  - {name: store_shelf_41, model: store_shelf, pose: [15.752, 11.585, 1.570796]}
  - {name: store_shelf_42, model: store_shelf, pose: [15.752, 11.055, -1.570796]}
  - {name: store_shelf_43, model: store_shelf, pose: [14.522, 11.585, 1.570796]}
  - {name: store_shelf_44, model: store_shelf, pose: [14.522, 11.055, -1.570796]}
  - {name: store_shelf_45, model: store_shelf, pose: [13.292, 11.585, 1.570796]}
  - {name: store_shelf_46, model: store_shelf, pose: [13.292, 11.055, -1.570796]}
  - {name: store_shelf_47, model: store_shelf, pose: [12.062, 11.585, 1.570796]}
  - {name: store_shelf_48, model: store_shelf, pose: [12.062, 11.055, -1.570796]}
  - {name: store_shelf_49, model: store_shelf, pose: [10.832, 11.585, 1.570796]}
  - {name: store_shelf_50, model: store_shelf, pose: [10.832, 11.055, -1.570796]}
  - {name: store_shelf_51, model: store_shelf, pose: [15.752, 13.955, 1.570796]}
  - {name: store_shelf_52, model: store_shelf, pose: [15.752, 13.425, -1.570796]}
  - {name: store_shelf_53, model: store_shelf, pose: [14.522, 13.955, 1.570796]}
  - {name: store_shelf_54, model: store_shelf, pose: [14.522, 13.425, -1.570796]}
  - {name: store_shelf_55, model: store_shelf, pose: [13.292, 13.955, 1.570796]}
  - {name: store_shelf_56, model: store_shelf, pose: [13.292, 13.425, -1.570796]}
  - {name: store_shelf_57, model: store_shelf, pose: [12.062, 13.955, 1.570796]}
  - {name: store_shelf_58, model: store_shelf, pose: [12.062, 13.425, -1.570796]}
  - {name: store_shelf_59, model: store_shelf, pose: [10.832, 13.955, 1.570796]}
  - {name: store_shelf_60, model: store_shelf, pose: [10.832, 13.425, -1.570796]}
  - {name: store_shelf_61, model: store_shelf, pose: [7.568, 13.955, 1.570796]}
  - {name: store_shelf_62, model: store_shelf, pose: [7.568, 13.425, -1.570796]}
  - {name: store_shelf_63, model: store_shelf, pose: [6.338, 13.955, 1.570796]}
  - {name: store_shelf_64, model: store_shelf, pose: [6.338, 13.425, -1.570796]}
  - {name: store_shelf_65, model: store_shelf, pose: [5.108, 13.955, 1.570796]}
  - {name: store_shelf_66, model: store_shelf, pose: [5.108, 13.425, -1.570796]}
  - {name: store_shelf_67, model: store_shelf, pose: [3.878, 13.955, 1.570796]}
  - {name: store_shelf_68, model: store_shelf, pose: [3.878, 13.425, -1.570796]}
  - {name: store_shelf_69, model: store_shelf, pose: [2.648, 13.955, 1.570796]}
  - {name: store_shelf_70, model: store_shelf, pose: [2.648, 13.425, -1.570796]}
  - {name: store_shelf_71, model: store_shelf, pose: [7.568, 16.325, 1.570796]}
  - {name: store_shelf_72, model: store_shelf, pose: [7.568, 15.795, -1.570796]}
  - {name: store_shelf_73, model: store_shelf, pose: [6.338, 16.325, 1.570796]}
  - {name: store_shelf_74, model: store_shelf, pose: [6.338, 15.795, -1.570796]}
  - {name: store_shelf_75, model: store_shelf, pose: [5.108, 16.325, 1.570796]}
  - {name: store_shelf_76, model: store_shelf, pose: [5.108, 15.795, -1.570796]}
  - {name: store_shelf_77, model: store_shelf, pose: [3.878, 16.325, 1.570796]}
  - {name: store_shelf_78, model: store_shelf, pose: [3.878, 15.795, -1.570796]}
  - {name: store_shelf_79, model: store_shelf, pose: [2.648, 16.325, 1.570796]}
  - {name: store_shelf_80, model: store_shelf, pose: [2.648, 15.795, -1.570796]}
  - {name: display_fridge_1, model: display_fridge, pose: [18.01, 0.64, 3.141593]}
  - {name: display_fridge_2, model: display_fridge, pose: [18.01, 1.88, 3.141593]}
  - {name: display_fridge_3, model: display_fridge, pose: [18.01, 3.12, 3.141593]}
  - {name: display_fridge_4, model: display_fridge, pose: [18.01, 4.36, 3.141593]}
  - {name: display_fridge_5, model: display_fridge, pose: [18.01, 5.6, 3.141593]}
  - {name: display_fridge_6, model: display_fridge, pose: [18.01, 6.84, 3.141593]}
  - {name: display_fridge_7, model: display_fridge, pose: [18.01, 8.08, 3.141593]}
  - {name: produce_stand_1, model: produce_stand, pose: [0.49, 17.21]}
  - {name: produce_stand_2, model: produce_stand, pose: [0.49, 15.87]}
  - {name: produce_stand_3, model: produce_stand, pose: [0.49, 14.53]}
  - {name: shopping_cart_1, model: shopping_cart, pose: [9.496, 17.385, -1.570796]}
  - {name: shopping_cart_2, model: shopping_cart, pose: [16.308, 17.385, -1.570796]}
  - {name: cubicle_toilet_1, model: cubicle_toilet, pose: [0.49, 0.79, 1.570796]}
  - {name: cubicle_toilet_2, model: cubicle_toilet, pose: [1.43, 0.79, 1.570796]}
  - {name: cubicle_toilet_3, model: cubicle_toilet, pose: [2.37, 0.79, 1.570796]}
  - {name: cubicle_toilet_4, model: cubicle_toilet, pose: [3.31, 0.79, 1.570796]}
  - {name: washbasin_1, model: washbasin, pose: [0.315, 2.735, -1.570796]}
  - {name: washbasin_2, model: washbasin, pose: [0.905, 2.735, -1.570796]}
  - {name: washbasin_3, model: washbasin, pose: [1.495, 2.735, -1.570796]}
  - {name: hand_dryer_1, model: hand_dryer, pose: {x: 2.031, y: 2.87, z: 1.1, yaw: -1.570796}}
  - {name: trash_can_1, model: trash_can, pose: [7.09, 0.21, 1.570796]}
  - {name: shelf_1, model: shelf, pose: [0.54, 6.76, -1.570796]}
  - {name: shelf_2, model: shelf, pose: [1.577, 6.76, -1.570796]}
  - {name: shelf_3, model: shelf, pose: [2.613, 6.76, -1.570796]}
  - {name: shelf_4, model: shelf, pose: [0.54, 3.24, 1.570796]}
  - {name: shelf_5, model: shelf, pose: [6.76, 6.76, -1.570796]}
  - {name: shelf_6, model: shelf, pose: [5.723, 6.76, -1.570796]}
  - {name: shelf_7, model: shelf, pose: [3.65, 6.76, -1.570796]}
  - {name: loaded_pallet_1, model: loaded_pallet, pose: [2.233, 5.0]}
  - {name: loaded_pallet_2, model: loaded_pallet, pose: [5.067, 5.0]}
  - {name: desk_1, model: desk, pose: [0.74, 7.39, 1.570796]}
  - {name: office_chair_1, model: office_chair, pose: [0.74, 8.08, -1.570796]}
  - {name: filing_cabinet_1, model: filing_cabinet, pose: [1.737, 7.35, 1.570796]}
  - {name: bookshelf_1, model: bookshelf, pose: [0.49, 9.8, -1.570796]}
  - {name: chair_1, model: chair, pose: [1.284, 9.72, -1.570796]}
  - {name: plant_1, model: plant, pose: [7.01, 7.29, 1.570796]}
  - {name: monitor_1, model: monitor, pose: {x: 0.74, y: 7.39, z: 0.75, yaw: 1.570796}}
