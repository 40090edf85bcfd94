format: arena-scenario/2
robots:
- start: [10.15, 14.9, -2.7292]
  level: '0'
  goal_level: '0'
  phases:
  - {goto: [18.05, 3.6, -2.7292]}
