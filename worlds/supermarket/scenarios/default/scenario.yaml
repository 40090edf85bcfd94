format: arena-scenario/2
robots:
- start: [11.85, 14.1, -1.5708]
  phases:
  - {goto: [3.65, 8.5, -1.5708]}
