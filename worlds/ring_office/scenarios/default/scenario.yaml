format: arena-scenario/2
robots:
- start: [5.65, 30.3, -1.5708]
  phases:
  - {goto: [18.2, 1.05, -1.5708]}
