format: arena-scenario/2
humans:
- name: resident_1
  model: arenian
  pose: [0.35, 5.63, -1.32]
  agent: {agent_type: adult, desired_velocity: 1.14}
  waypoints:
  - {x: 1.55, y: 1.03, dwell: 20.0}
  - {x: 2.55, y: 4.63, dwell: 18.0}
  - {x: 0.75, y: 6.23, dwell: 17.0}
  - {x: 0.35, y: 5.63, dwell: 16.0}
- name: resident_2
  model: arenian
  pose: [0.35, 3.03, -0.66]
  agent: {agent_type: ./agent_types/resident_2.yaml, desired_velocity: 1.2}
  waypoints:
  - {x: 0.35, y: 3.03, dwell: 10.0}
  - {x: 2.95, y: 1.03, dwell: 23.0}
  - {x: 0.75, y: 2.03, dwell: 29.0}
  - {x: 1.15, y: 3.63, dwell: 12.0}
  - {x: 1.15, y: 5.43, dwell: 19.0}
robots:
- start: [2.2, 5.95, -0.37]
  phases:
  - {goto: [5.17, 4.8, -0.37], hold_time: 3.0, text: Go to the kitchen.}
timeline:
- at: 20.0
  stimulus:
  - {agents: [resident_2], need: call}
conditions:
- {op: eventually, p: robot in kitchen, text: The robot reaches its goal.}
