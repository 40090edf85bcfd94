format: arena-scenario/2
robots:
- start: [6.0, 5.0, 2.1176]
  phases:
  - {goto: [1.9, 8.2, 2.1176]}
