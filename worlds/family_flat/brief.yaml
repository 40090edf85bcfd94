format: worldgraph-brief/1
prompt: A flat with no corridor, two bedrooms, a bathroom, a living room and a kitchen that opens onto the living room
planner: built-in
seed: 2
building: apartment
rooms:
- {type: bedroom, count: 2}
- {type: bathroom, count: 1}
- {type: living_room, count: 1}
- {type: kitchen, count: 1}
relations:
- {room: kitchen, kind: opens_onto, other: living_room}
plan: no_corridor
written: [bff2cc651e0c, 44707af7a7c7, 1b1ea69a8cfb]
