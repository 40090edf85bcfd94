# A piece is `name: [kind, x, y, the way it faces]`. Its surfaces are then `<name>_top`, `<name>_shelf_1`...

kitchen_background:
  description: A run of kitchen units with a fridge, and an island before it.
  tags: home
  pieces:
    fridge: [fridge, -1.21, -1.95, +x]
    counter: [kitchen_counter, -1.25, -1.0, +x]
    sink: [sink, -1.25, 0.05, +x]
    stove: [stove, -1.25, 0.8, +x]
    side_counter: [kitchen_counter, -1.25, 1.7, +x]
    island: [kitchen_island, 0.9, 0, -x]

office_background:
  description: A desk between a shelving unit and a filing cabinet.
  tags: office
  pieces:
    rack: [shelf, -0.15, -1.0, +x]
    desk: [desk, 0, 0.25, +x]
    cabinet: [filing_cabinet, -0.04, 1.25, +x]

packing_background:
  description: A workbench with a shelving unit on one side and a pallet on the other.
  tags: warehouse
  pieces:
    rack: [shelf, -0.4, -1.5, +x]
    bench: [workbench, -0.225, 0, +x]
    pallet: [pallet, 0, 1.55, +x]
