format: arena-scenario/2
robots:
- start: [3.05, 1.6, 1.5708]
  phases:
  - {goto: [6.35, 9.4, 1.5708]}
