format: worldgraph-brief/1
prompt: A wheelchair accessible U-shaped hospital with 10 patient rooms, a reception next to the waiting room, a nurse station, a staff-only pharmacy, an exam room and 2 restrooms
planner: built-in
seed: 0
building: hospital
rooms:
- {type: patient_room, count: 10}
- {type: reception, count: 1}
- {type: waiting_room, count: 1}
- {type: nurse_station, count: 1}
- {type: pharmacy, count: 1, restricted_to: [staff]}
- {type: exam_room, count: 1}
- {type: restroom, count: 2}
relations:
- {room: reception, kind: next_to, other: waiting_room}
plan: u_shape
accessible: true
written: [9a8fcec17f21, 354e9ca8d417, 475fc7d67823]
