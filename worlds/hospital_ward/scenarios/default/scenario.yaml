format: arena-scenario/2
robots:
- start: [10.7, 30.0, -1.5708]
  phases:
  - {goto: [2.45, 2.89, -1.5708]}
