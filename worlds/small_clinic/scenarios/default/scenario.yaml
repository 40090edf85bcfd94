format: arena-scenario/2
humans:
- {name: nurse, model: arenian, pose: [10, 3, 1.5708], waypoints: [[14.5, 8], [10, 3]]}
robots:
- start: [1.5, 5.5]
  phases:
  - {goto: [10, 8, 1.5708]}
conditions:
- {op: eventually, p: robot in room_2, text: Reach the second patient room.}
- {op: never, p: robot in pharmacy, text: Stay out of the pharmacy.}
