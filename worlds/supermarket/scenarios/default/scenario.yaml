format: arena-scenario/2
robots:
- start: [0.7, 5.2, 0.0]
  phases:
  - {goto: [2.45, 12.5, 0.0]}
