format: arena-scenario/2
robots:
- start: [2.5, 4.3, 1.5708]
  phases:
  - {goto: [17.85, 35.19, 1.5708]}
