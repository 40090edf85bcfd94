format: arena-scenario/2
humans:
- name: resident_1
  model: arenian
  pose: [0.95, 5.63, -0.7]
  agent: {agent_type: ./agent_types/resident_1.yaml, desired_velocity: 1.14}
  waypoints:
  - {x: 3.55, y: 3.43, dwell: 20.0}
  - {x: 5.35, y: 5.83, dwell: 18.0}
  - {x: 1.75, y: 4.43, dwell: 17.0}
  - {x: 0.95, y: 5.63, dwell: 16.0}
- name: resident_2
  model: arenian
  pose: [0.95, 4.43, 0.08]
  agent: {agent_type: adult, desired_velocity: 1.2}
  waypoints:
  - {x: 0.95, y: 4.43, dwell: 10.0}
  - {x: 5.75, y: 4.83, dwell: 23.0}
  - {x: 1.95, y: 6.63, dwell: 29.0}
  - {x: 5.75, y: 6.43, dwell: 12.0}
  - {x: 6.35, y: 6.03, dwell: 21.0}
robots:
- start: [4.09, 4.68, -1.89]
  phases:
  - {goto: [3.2, 1.99, -1.89], hold_time: 3.0, text: Go to the kitchen.}
timeline:
- at: 20.0
  stimulus:
  - {agents: [resident_1], need: call}
conditions:
- {op: eventually, p: robot in kitchen, text: The robot reaches its goal.}
