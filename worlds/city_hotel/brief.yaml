format: worldgraph-brief/1
prompt: A two-storey hotel. On the ground floor a lobby, a restaurant next to the kitchen and a restroom. Upstairs 6 guest rooms with private bathrooms.
planner: built-in
seed: 0
building: hotel
floors: 2
rooms:
- {type: lobby, count: 1, floor: 0}
- {type: restaurant, count: 1, floor: 0}
- {type: kitchen, count: 1, floor: 0}
- {type: restroom, count: 1, floor: 0}
- {type: guest_room, count: 6, floor: 1, en_suite: [bathroom]}
relations:
- {room: restaurant, kind: next_to, other: kitchen}
written: [0cc1c2e2ef8e, 850adf21ecf7, d524996f45ae]
