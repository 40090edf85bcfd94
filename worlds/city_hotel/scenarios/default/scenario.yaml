format: arena-scenario/2
robots:
- start: [14.3, 8.85, -1.9832]
  level: '0'
  goal_level: '0'
  phases:
  - {goto: [3.3, 4.85, -1.9832]}
