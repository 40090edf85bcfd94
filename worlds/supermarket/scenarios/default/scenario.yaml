format: arena-scenario/2
robots:
- start: [12.85, 17.2, -1.5708]
  phases:
  - {goto: [3.65, 8.5, -1.5708]}
