format: arena-world/2
defaults:
  floor: Porcelain_Tile_4
  ceiling: {height: 3.2, lights: {spacing: 3.0, lumens: 5000.0, cct_K: 4000.0}}
  wall: {material: Plaster_Wall}
levels:
- id: '0'
  zones:
  - name: sales_floor
    polygon: [[0.0, 10.0], [7.3, 10.0], [7.3, 0.0], [16.4, 0.0], [16.4, 14.8], [0.0, 14.8]]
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
  - {name: main_entrance, span: [[12.75, 14.8], [10.95, 14.8]]}
  - {name: restroom_door, span: [[7.3, 1.5], [7.3, 2.7]]}
  - {name: stockroom_door, span: [[7.3, 3.3], [7.3, 4.5]]}
  - {name: office_door, span: [[7.3, 8.5], [7.3, 9.7]]}
  objects:
  - {name: checkout_counter_1, model: checkout_counter, pose: [13.928, 13.66, -1.570796]}
  - {name: checkout_counter_2, model: checkout_counter, pose: [9.632, 13.66, -1.570796]}
  - {name: store_shelf_1, model: store_shelf, pose: [14.418, 2.378, 1.570796]}
  - {name: store_shelf_2, model: store_shelf, pose: [14.418, 1.848, -1.570796]}
  - {name: store_shelf_3, model: store_shelf, pose: [13.188, 2.378, 1.570796]}
  - {name: store_shelf_4, model: store_shelf, pose: [13.188, 1.848, -1.570796]}
  - {name: store_shelf_5, model: store_shelf, pose: [11.958, 2.378, 1.570796]}
  - {name: store_shelf_6, model: store_shelf, pose: [11.958, 1.848, -1.570796]}
  - {name: store_shelf_7, model: store_shelf, pose: [10.728, 2.378, 1.570796]}
  - {name: store_shelf_8, model: store_shelf, pose: [10.728, 1.848, -1.570796]}
  - {name: store_shelf_9, model: store_shelf, pose: [9.498, 2.378, 1.570796]}
  - {name: store_shelf_10, model: store_shelf, pose: [9.498, 1.848, -1.570796]}
  - {name: store_shelf_11, model: store_shelf, pose: [14.418, 5.022, 1.570796]}
  - {name: store_shelf_12, model: store_shelf, pose: [14.418, 4.492, -1.570796]}
  - {name: store_shelf_13, model: store_shelf, pose: [13.188, 5.022, 1.570796]}
  - {name: store_shelf_14, model: store_shelf, pose: [13.188, 4.492, -1.570796]}
  - {name: store_shelf_15, model: store_shelf, pose: [11.958, 5.022, 1.570796]}
  - {name: store_shelf_16, model: store_shelf, pose: [11.958, 4.492, -1.570796]}
  - {name: store_shelf_17, model: store_shelf, pose: [10.728, 5.022, 1.570796]}
  - {name: store_shelf_18, model: store_shelf, pose: [10.728, 4.492, -1.570796]}
  - {name: store_shelf_19, model: store_shelf, pose: [9.498, 5.022, 1.570796]}
  - {name: store_shelf_20, model: store_shelf, pose: [9.498, 4.492, -1.570796]}
  - {name: store_shelf_21, model: store_shelf, pose: [14.418, 7.665, 1.570796]}
  - {name: store_shelf_22, model: store_shelf, pose: [14.418, 7.135, -1.570796]}
  - {name: store_shelf_23, model: store_shelf, pose: [13.188, 7.665, 1.570796]}
  - {name: store_shelf_24, model: store_shelf, pose: [13.188, 7.135, -1.570796]}
  - {name: store_shelf_25, model: store_shelf, pose: [11.958, 7.665, 1.570796]}
  - {name: store_shelf_26, model: store_shelf, pose: [11.958, 7.135, -1.570796]}
  - {name: store_shelf_27, model: store_shelf, pose: [10.728, 7.665, 1.570796]}
  - {name: store_shelf_28, model: store_shelf, pose: [10.728, 7.135, -1.570796]}
  - {name: store_shelf_29, model: store_shelf, pose: [9.498, 7.665, 1.570796]}
  - {name: store_shelf_30, model: store_shelf, pose: [9.498, 7.135, -1.570796]}
  - {name: store_shelf_31, model: store_shelf, pose: [14.418, 10.308, 1.570796]}
  - {name: store_shelf_32, model: store_shelf, pose: [14.418, 9.778, -1.570796]}
  - {name: store_shelf_33, model: store_shelf, pose: [13.188, 10.308, 1.570796]}
  - {name: store_shelf_34, model: store_shelf, pose: [13.188, 9.778, -1.570796]}
  - {name: store_shelf_35, model: store_shelf, pose: [11.958, 10.308, 1.570796]}
  - {name: store_shelf_36, model: store_shelf, pose: [11.958, 9.778, -1.570796]}
  - {name: store_shelf_37, model: store_shelf, pose: [10.728, 10.308, 1.570796]}
  - {name: store_shelf_38, model: store_shelf, pose: [10.728, 9.778, -1.570796]}
  - {name: store_shelf_39, model: store_shelf, pose: [9.498, 10.308, 1.570796]}
  - {name: store_shelf_40, model: store_shelf, pose: [9.498, 9.778, -1.570796]}
  - {name: store_shelf_41, model: store_shelf, pose: [6.902, 10.308, 1.570796]}
  - {name: store_shelf_42, model: store_shelf, pose: [5.672, 10.308, 1.570796]}
  - {name: store_shelf_43, model: store_shelf, pose: [4.442, 10.308, 1.570796]}
  - {name: store_shelf_44, model: store_shelf, pose: [3.212, 10.308, 1.570796]}
  - {name: store_shelf_45, model: store_shelf, pose: [1.982, 10.308, 1.570796]}
  - {name: store_shelf_46, model: store_shelf, pose: [11.958, 12.952, 1.570796]}
  - {name: store_shelf_47, model: store_shelf, pose: [11.958, 12.422, -1.570796]}
  - {name: store_shelf_48, model: store_shelf, pose: [6.902, 12.952, 1.570796]}
  - {name: store_shelf_49, model: store_shelf, pose: [6.902, 12.422, -1.570796]}
  - {name: store_shelf_50, model: store_shelf, pose: [5.672, 12.952, 1.570796]}
  - {name: store_shelf_51, model: store_shelf, pose: [5.672, 12.422, -1.570796]}
  - {name: store_shelf_52, model: store_shelf, pose: [4.442, 12.952, 1.570796]}
  - {name: store_shelf_53, model: store_shelf, pose: [4.442, 12.422, -1.570796]}
  - {name: store_shelf_54, model: store_shelf, pose: [3.212, 12.952, 1.570796]}
  - {name: store_shelf_55, model: store_shelf, pose: [3.212, 12.422, -1.570796]}
  - {name: store_shelf_56, model: store_shelf, pose: [1.982, 12.952, 1.570796]}
  - {name: store_shelf_57, model: store_shelf, pose: [1.982, 12.422, -1.570796]}
  - {name: display_fridge_1, model: display_fridge, pose: [16.01, 0.64, 3.141593]}
  - {name: display_fridge_2, model: display_fridge, pose: [16.01, 6.048, 3.141593]}
  - {name: display_fridge_3, model: display_fridge, pose: [16.01, 12.583, 3.141593]}
  - {name: produce_stand_1, model: produce_stand, pose: [0.69, 14.31, -1.570796]}
  - {name: produce_stand_2, model: produce_stand, pose: [0.69, 10.49, 1.570796]}
  - {name: shopping_cart_1, model: shopping_cart, pose: [8.2, 14.285, -1.570796]}
  - {name: shopping_cart_2, model: shopping_cart, pose: [15.559, 14.285, -1.570796]}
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
