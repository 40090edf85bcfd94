format: arena-world/2
defaults:
  floor: Porcelain_Tile_4
  ceiling: {height: 3.2, lights: {spacing: 3.0, lumens: 5000.0, cct_K: 4000.0}}
  wall: {material: Plaster_Wall}
levels:
- id: '0'
  zones:
  - name: sales_floor
    polygon: [[0.0, 0.0], [14.0, 0.0], [14.0, 10.4], [0.0, 10.4]]
    floor: Ceramic_Tile_6
    walls: outline
    semantics:
    - {state: max_speed, value: 1.0}
  - name: stockroom
    polygon: [[7.0, 10.4], [14.0, 10.4], [14.0, 14.6], [7.0, 14.6]]
    floor: Concrete_Smooth
    walls: outline
    semantics:
    - {predicate: restricted, value: true}
  - name: restroom
    polygon: [[4.9, 10.4], [7.0, 10.4], [7.0, 14.6], [4.9, 14.6]]
    floor: Ceramic_Tile_6
    walls: outline
  - {name: office, polygon: [[0.0, 10.4], [4.9, 10.4], [4.9, 14.6], [0.0, 14.6]], floor: Carpet_Cream, walls: outline}
  doors:
  - {name: main_entrance, span: [[0.0, 6.1], [0.0, 4.3]]}
  - {name: stockroom_door, span: [[7.3, 10.4], [8.5, 10.4]]}
  - {name: restroom_door, span: [[5.5, 10.4], [6.7, 10.4]]}
  - {name: office_door, span: [[0.3, 10.4], [1.5, 10.4]]}
  objects:
  - {name: checkout_counter_1, model: checkout_counter, pose: [1.14, 3.12]}
  - {name: checkout_counter_2, model: checkout_counter, pose: [1.14, 7.28]}
  - {name: store_shelf_1, model: store_shelf, pose: [11.998, 2.6, 1.570796]}
  - {name: store_shelf_2, model: store_shelf, pose: [11.998, 2.07, -1.570796]}
  - {name: store_shelf_3, model: store_shelf, pose: [10.768, 2.6, 1.570796]}
  - {name: store_shelf_4, model: store_shelf, pose: [10.768, 2.07, -1.570796]}
  - {name: store_shelf_5, model: store_shelf, pose: [9.538, 2.6, 1.570796]}
  - {name: store_shelf_6, model: store_shelf, pose: [9.538, 2.07, -1.570796]}
  - {name: store_shelf_7, model: store_shelf, pose: [8.308, 2.6, 1.570796]}
  - {name: store_shelf_8, model: store_shelf, pose: [8.308, 2.07, -1.570796]}
  - {name: store_shelf_9, model: store_shelf, pose: [5.692, 2.6, 1.570796]}
  - {name: store_shelf_10, model: store_shelf, pose: [5.692, 2.07, -1.570796]}
  - {name: store_shelf_11, model: store_shelf, pose: [4.462, 2.6, 1.570796]}
  - {name: store_shelf_12, model: store_shelf, pose: [4.462, 2.07, -1.570796]}
  - {name: store_shelf_13, model: store_shelf, pose: [3.232, 2.6, 1.570796]}
  - {name: store_shelf_14, model: store_shelf, pose: [3.232, 2.07, -1.570796]}
  - {name: store_shelf_15, model: store_shelf, pose: [11.998, 5.465, 1.570796]}
  - {name: store_shelf_16, model: store_shelf, pose: [11.998, 4.935, -1.570796]}
  - {name: store_shelf_17, model: store_shelf, pose: [10.768, 5.465, 1.570796]}
  - {name: store_shelf_18, model: store_shelf, pose: [10.768, 4.935, -1.570796]}
  - {name: store_shelf_19, model: store_shelf, pose: [9.538, 5.465, 1.570796]}
  - {name: store_shelf_20, model: store_shelf, pose: [9.538, 4.935, -1.570796]}
  - {name: store_shelf_21, model: store_shelf, pose: [8.308, 5.465, 1.570796]}
  - {name: store_shelf_22, model: store_shelf, pose: [8.308, 4.935, -1.570796]}
  - {name: store_shelf_23, model: store_shelf, pose: [5.692, 5.465, 1.570796]}
  - {name: store_shelf_24, model: store_shelf, pose: [5.692, 4.935, -1.570796]}
  - {name: store_shelf_25, model: store_shelf, pose: [4.462, 5.465, 1.570796]}
  - {name: store_shelf_26, model: store_shelf, pose: [4.462, 4.935, -1.570796]}
  - {name: store_shelf_27, model: store_shelf, pose: [3.232, 5.465, 1.570796]}
  - {name: store_shelf_28, model: store_shelf, pose: [3.232, 4.935, -1.570796]}
  - {name: store_shelf_29, model: store_shelf, pose: [11.998, 8.33, 1.570796]}
  - {name: store_shelf_30, model: store_shelf, pose: [11.998, 7.8, -1.570796]}
  - {name: store_shelf_31, model: store_shelf, pose: [10.768, 8.33, 1.570796]}
  - {name: store_shelf_32, model: store_shelf, pose: [10.768, 7.8, -1.570796]}
  - {name: store_shelf_33, model: store_shelf, pose: [9.538, 8.33, 1.570796]}
  - {name: store_shelf_34, model: store_shelf, pose: [9.538, 7.8, -1.570796]}
  - {name: store_shelf_35, model: store_shelf, pose: [8.308, 8.33, 1.570796]}
  - {name: store_shelf_36, model: store_shelf, pose: [8.308, 7.8, -1.570796]}
  - {name: store_shelf_37, model: store_shelf, pose: [5.692, 8.33, 1.570796]}
  - {name: store_shelf_38, model: store_shelf, pose: [5.692, 7.8, -1.570796]}
  - {name: store_shelf_39, model: store_shelf, pose: [4.462, 8.33, 1.570796]}
  - {name: store_shelf_40, model: store_shelf, pose: [4.462, 7.8, -1.570796]}
  - {name: store_shelf_41, model: store_shelf, pose: [3.232, 8.33, 1.570796]}
  - {name: store_shelf_42, model: store_shelf, pose: [3.232, 7.8, -1.570796]}
  - {name: display_fridge_1, model: display_fridge, pose: [13.36, 0.39, 1.570796]}
  - {name: display_fridge_2, model: display_fridge, pose: [12.088, 0.39, 1.570796]}
  - {name: display_fridge_3, model: display_fridge, pose: [10.816, 0.39, 1.570796]}
  - {name: produce_stand_1, model: produce_stand, pose: [0.69, 0.49, 1.570796]}
  - {name: produce_stand_2, model: produce_stand, pose: [7.0, 0.49, 1.570796]}
  - {name: shopping_cart_1, model: shopping_cart, pose: [0.515, 8.62]}
  - {name: shopping_cart_2, model: shopping_cart, pose: [1.652, 0.515, 1.570796]}
  - {name: shelf_1, model: shelf, pose: [13.46, 14.36, -1.570796]}
  - {name: shelf_2, model: shelf, pose: [12.375, 14.36, -1.570796]}
  - {name: shelf_3, model: shelf, pose: [7.54, 14.36, -1.570796]}
  - {name: shelf_4, model: shelf, pose: [11.289, 14.36, -1.570796]}
  - {name: shelf_5, model: shelf, pose: [8.625, 14.36, -1.570796]}
  - {name: shelf_6, model: shelf, pose: [9.711, 14.36, -1.570796]}
  - {name: shelf_7, model: shelf, pose: [13.76, 10.94, 3.141593]}
  - {name: loaded_pallet_1, model: loaded_pallet, pose: [11.867, 12.5, 3.141593]}
  - {name: loaded_pallet_2, model: loaded_pallet, pose: [9.133, 12.5, 3.141593]}
  - {name: toilet_1, model: toilet, pose: [6.61, 14.36, 3.141593]}
  - {name: washbasin_1, model: washbasin, pose: [5.165, 14.285]}
  - {name: hand_dryer_1, model: hand_dryer, pose: {x: 5.03, y: 13.844, z: 1.1}}
  - {name: trash_can_1, model: trash_can, pose: [5.106, 10.606]}
  - {name: desk_1, model: desk, pose: [0.39, 13.86]}
  - {name: office_chair_1, model: office_chair, pose: [1.08, 13.86, 3.141593]}
  - {name: filing_cabinet_1, model: filing_cabinet, pose: [4.625, 14.25, -1.570796]}
  - {name: bookshelf_1, model: bookshelf, pose: [3.92, 14.4, -1.570796]}
  - {name: chair_1, model: chair, pose: [3.144, 14.32, -1.570796]}
  - {name: plant_1, model: plant, pose: [4.614, 10.686, 3.141593]}
  - {name: monitor_1, model: monitor, pose: {x: 0.39, y: 13.86, z: 0.75}}
