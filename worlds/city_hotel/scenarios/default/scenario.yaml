format: arena-scenario/2
robots:
- start: [4.5, 21.4, -2.7292]
  level: '0'
  goal_level: '0'
  phases:
  - {goto: [5.0, 4.15, -2.7292]}
