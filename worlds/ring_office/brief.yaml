format: worldgraph-brief/1
prompt: An office laid out as a ring, with a lobby, 14 offices, 2 meeting rooms, 2 restrooms and a break room
planner: built-in
seed: 1
building: office
rooms:
- {type: lobby, count: 1}
- {type: office, count: 14}
- {type: meeting_room, count: 2}
- {type: restroom, count: 2}
- {type: break_room, count: 1}
plan: ring
written: [1406d12411f3, 5766299f5650, ddbedebe0ac5]
