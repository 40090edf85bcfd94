format: arena-scenario/2
humans:
- name: customer_1
  model: arenian
  pose: [4.15, 7.75, 2.36]
  agent: {agent_type: adult, desired_velocity: 1.19}
  waypoints:
  - {x: 2.55, y: 9.35, dwell: 13.0}
  - {x: 13.3, y: 11.18, dwell: 26.0}
  - {x: 12.83, y: 8.83, dwell: 29.0}
  - {x: 4.15, y: 7.75, dwell: 23.0}
- name: customer_2
  model: arenian
  pose: [10.95, 11.89, 2.87]
  agent: {agent_type: adult, desired_velocity: 0.81}
  waypoints:
  - {x: 4.12, y: 13.77, dwell: 17.0}
  - {x: 15.66, y: 10.24, dwell: 19.0}
  - {x: 10.01, y: 10.95, dwell: 10.0}
  - {x: 10.95, y: 11.89, dwell: 14.0}
- name: customer_3
  model: arenian
  pose: [10.95, 0.35, 1.1]
  agent: {agent_type: adult, desired_velocity: 0.83}
  waypoints:
  - {x: 10.95, y: 0.35, dwell: 27.0}
  - {x: 15.66, y: 9.54, dwell: 22.0}
  - {x: 13.07, y: 6.0, dwell: 22.0}
- name: customer_4
  model: arenian
  pose: [10.48, 8.36, 2.97]
  agent: {agent_type: adult, desired_velocity: 0.8}
  waypoints:
  - {x: 10.48, y: 8.36, dwell: 29.0}
  - {x: 5.95, y: 9.15, dwell: 15.0}
  - {x: 15.66, y: 4.83, dwell: 24.0}
- name: customer_5
  model: arenian
  pose: [15.66, 4.36, 2.69]
  agent: {agent_type: adult, desired_velocity: 0.81}
  waypoints:
  - {x: 8.36, y: 7.89, dwell: 9.0}
  - {x: 13.54, y: 3.41, dwell: 19.0}
  - {x: 1.35, y: 9.15, dwell: 29.0}
  - {x: 15.66, y: 4.36, dwell: 11.0}
- name: customer_6
  model: arenian
  pose: [7.65, 5.77, 1.43]
  agent: {agent_type: adult, desired_velocity: 0.96}
  waypoints:
  - {x: 8.59, y: 12.6, dwell: 8.0}
  - {x: 12.13, y: 8.59, dwell: 28.0}
  - {x: 7.65, y: 5.77, dwell: 19.0}
- name: customer_7
  model: arenian
  pose: [11.89, 13.77, -1.21]
  agent: {agent_type: adult, desired_velocity: 0.91}
  waypoints:
  - {x: 14.95, y: 5.77, dwell: 17.0}
  - {x: 6.95, y: 11.66, dwell: 23.0}
  - {x: 14.48, y: 12.36, dwell: 24.0}
  - [11.89, 13.77]
  spawn_delay: 3.7
- name: customer_8
  model: arenian
  pose: [8.59, 8.83, -1.54]
  agent: {agent_type: adult, desired_velocity: 0.96}
  waypoints:
  - {x: 8.83, y: 0.59, dwell: 27.0}
  - {x: 15.19, y: 3.18, dwell: 23.0}
  - {x: 15.66, y: 7.42, dwell: 20.0}
  - {x: 9.07, y: 5.77, dwell: 17.0}
  - {x: 8.59, y: 8.83, dwell: 21.0}
- name: staff_1
  model: arenian
  pose: [11.18, 13.77, -0.62]
  agent: {agent_type: adult, desired_velocity: 1.16}
  waypoints:
  - {x: 14.48, y: 11.42, dwell: 17.0}
  - {x: 5.95, y: 8.15, dwell: 23.0}
  - {x: 2.95, y: 7.35, dwell: 17.0}
  - [11.18, 13.77]
  spawn_delay: 24.7
- name: staff_2
  model: arenian
  pose: [3.95, 5.95, 3.14]
  agent: {agent_type: ./agent_types/staff_2.yaml, desired_velocity: 1.37}
  waypoints:
  - {x: 3.95, y: 5.95, dwell: 23.0}
  - {x: 2.15, y: 5.95, dwell: 39.0}
  - {x: 5.15, y: 7.75, dwell: 18.0}
robots:
- start: [8.12, 11.4, -2.56]
  phases:
  - {goto: [3.6, 8.4, -2.56], hold_time: 3.0, text: Go to the office.}
timeline:
- at: 20.0
  stimulus:
  - {agents: [staff_2], need: call}
conditions:
- {op: eventually, p: robot in office, text: The robot reaches its goal.}
- {op: never, p: robot in stockroom, text: The robot keeps out of a restricted room.}
