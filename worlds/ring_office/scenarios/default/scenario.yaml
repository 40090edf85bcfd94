format: arena-scenario/2
robots:
- start: [26.7, 17.0, 3.1416]
  phases:
  - {goto: [2.95, 3.0, 3.1416]}
