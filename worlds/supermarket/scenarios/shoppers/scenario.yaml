format: arena-scenario/2
humans:
- name: customer_1
  model: arenian
  pose: [2.95, 12.15, 1.98]
  agent: {agent_type: adult, desired_velocity: 1.19}
  waypoints:
  - {x: 2.35, y: 13.55, dwell: 13.0}
  - {x: 7.95, y: 9.15, dwell: 26.0}
  - {x: 7.55, y: 3.35, dwell: 29.0}
  - {x: 2.95, y: 12.15, dwell: 23.0}
- name: customer_2
  model: arenian
  pose: [6.55, 4.35, 2.74]
  agent: {agent_type: adult, desired_velocity: 0.81}
  waypoints:
  - {x: 2.35, y: 6.15, dwell: 17.0}
  - {x: 11.95, y: 6.35, dwell: 19.0}
  - {x: 2.55, y: 11.15, dwell: 9.0}
  - {x: 6.55, y: 4.35, dwell: 22.0}
- name: customer_3
  model: arenian
  pose: [6.75, 8.15, -2.32]
  agent: {agent_type: adult, desired_velocity: 1.13}
  waypoints:
  - {x: 0.55, y: 1.55, dwell: 25.0}
  - {x: 4.35, y: 9.55, dwell: 29.0}
  - {x: 13.15, y: 7.55, dwell: 23.0}
  - {x: 3.35, y: 13.75, dwell: 10.0}
  - {x: 6.75, y: 8.15, dwell: 13.0}
- name: customer_4
  model: arenian
  pose: [10.15, 6.55, -3.0]
  agent: {agent_type: adult, desired_velocity: 1.12}
  waypoints:
  - {x: 10.15, y: 6.55, dwell: 21.0}
  - {x: 7.35, y: 6.15, dwell: 18.0}
  - {x: 8.95, y: 3.35, dwell: 27.0}
  - {x: 7.35, y: 1.75, dwell: 9.0}
- name: customer_5
  model: arenian
  pose: [7.55, 1.35, 2.66]
  agent: {agent_type: adult, desired_velocity: 1.17}
  waypoints:
  - {x: 3.75, y: 3.35, dwell: 13.0}
  - {x: 11.95, y: 9.15, dwell: 11.0}
  - {x: 7.55, y: 1.35, dwell: 11.0}
- name: customer_6
  model: arenian
  pose: [12.15, 7.15, -3.03]
  agent: {agent_type: adult, desired_velocity: 1.13}
  waypoints:
  - {x: 3.15, y: 6.15, dwell: 14.0}
  - {x: 4.15, y: 12.35, dwell: 17.0}
  - {x: 2.15, y: 2.55, dwell: 21.0}
  - {x: 12.15, y: 7.15, dwell: 29.0}
- name: customer_7
  model: arenian
  pose: [4.15, 3.55, -2.84]
  agent: {agent_type: adult, desired_velocity: 1.17}
  waypoints:
  - {x: 0.35, y: 2.35, dwell: 13.0}
  - {x: 6.95, y: 3.75, dwell: 17.0}
  - {x: 6.95, y: 2.95, dwell: 20.0}
  - {x: 4.15, y: 3.55, dwell: 14.0}
- name: customer_8
  model: arenian
  pose: [4.75, 3.95, -2.96]
  agent: {agent_type: adult, desired_velocity: 1.17}
  waypoints:
  - {x: 0.35, y: 3.15, dwell: 13.0}
  - {x: 7.35, y: 4.35, dwell: 17.0}
  - {x: 6.35, y: 3.35, dwell: 20.0}
  - {x: 4.75, y: 3.95, dwell: 14.0}
- name: staff_1
  model: arenian
  pose: [13.55, 12.75, -2.47]
  agent: {agent_type: ./agent_types/staff_1.yaml, desired_velocity: 1.22}
  waypoints:
  - {x: 13.55, y: 12.75, dwell: 20.0}
  - {x: 9.75, y: 9.75, dwell: 23.0}
  - {x: 2.35, y: 9.75, dwell: 29.0}
  - {x: 1.35, y: 12.75, dwell: 37.0}
  - {x: 0.95, y: 11.55, dwell: 20.0}
- name: staff_2
  model: arenian
  pose: [5.95, 0.75, 2.93]
  agent: {agent_type: adult, desired_velocity: 1.26}
  waypoints:
  - {x: 5.95, y: 0.75, dwell: 44.0}
  - {x: 3.15, y: 1.35, dwell: 37.0}
  - {x: 4.55, y: 11.75, dwell: 28.0}
robots:
- start: [1.8, 5.2, 1.49]
  phases:
  - {goto: [2.4, 12.4, 1.49], hold_time: 3.0, text: Go to the office.}
timeline:
- at: 20.0
  stimulus:
  - {agents: [staff_1], need: call}
conditions:
- {op: eventually, p: robot in office, text: The robot reaches its goal.}
- {op: never, p: robot in stockroom, text: The robot keeps out of a restricted room.}
