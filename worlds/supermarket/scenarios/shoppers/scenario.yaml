format: arena-scenario/2
humans:
- name: customer_1
  model: arenian
  pose: [4.15, 7.75, 2.36]
  agent: {agent_type: adult, desired_velocity: 1.19}
  waypoints:
  - {x: 2.55, y: 9.35, dwell: 13.0}
  - {x: 10.84, y: 14.71, dwell: 26.0}
  - {x: 10.29, y: 7.81, dwell: 29.0}
  - {x: 4.15, y: 7.75, dwell: 23.0}
- name: customer_2
  model: arenian
  pose: [9.19, 9.46, 0.44]
  agent: {agent_type: adult, desired_velocity: 0.81}
  waypoints:
  - {x: 18.02, y: 13.61, dwell: 17.0}
  - {x: 15.54, y: 5.32, dwell: 22.0}
  - {x: 3.35, y: 7.35, dwell: 9.0}
  - {x: 9.19, y: 9.46, dwell: 22.0}
- name: customer_3
  model: arenian
  pose: [9.46, 3.94, 2.32]
  agent: {agent_type: adult, desired_velocity: 1.13}
  waypoints:
  - {x: 1.18, y: 12.78, dwell: 25.0}
  - {x: 8.08, y: 5.6, dwell: 29.0}
  - {x: 17.47, y: 11.67, dwell: 23.0}
  - {x: 5.88, y: 10.84, dwell: 8.0}
  - {x: 9.46, y: 3.94, dwell: 12.0}
- name: customer_4
  model: arenian
  pose: [2.84, 16.92, -0.52]
  agent: {agent_type: adult, desired_velocity: 1.15}
  waypoints:
  - {x: 2.84, y: 16.92, dwell: 16.0}
  - {x: 14.43, y: 10.29, dwell: 10.0}
  - {x: 8.64, y: 8.64, dwell: 21.0}
  - {x: 9.74, y: 10.84, dwell: 12.0}
  - {x: 17.47, y: 14.43, dwell: 19.0}
- name: customer_5
  model: arenian
  pose: [4.55, 8.75, 0.95]
  agent: {agent_type: adult, desired_velocity: 0.8}
  waypoints:
  - {x: 4.55, y: 8.75, dwell: 15.0}
  - {x: 7.26, y: 12.5, dwell: 23.0}
  - {x: 10.57, y: 5.32, dwell: 8.0}
  - {x: 17.19, y: 6.98, dwell: 28.0}
  - {x: 8.64, y: 4.5, dwell: 26.0}
- name: customer_6
  model: arenian
  pose: [12.78, 16.64, 0.18]
  agent: {agent_type: adult, desired_velocity: 1.11}
  waypoints:
  - {x: 17.47, y: 17.47, dwell: 14.0}
  - {x: 14.71, y: 12.23, dwell: 10.0}
  - {x: 14.99, y: 15.26, dwell: 27.0}
  - [12.78, 16.64]
  spawn_delay: 0.4
- name: customer_7
  model: arenian
  pose: [15.26, 0.35, 2.29]
  agent: {agent_type: adult, desired_velocity: 1.03}
  waypoints:
  - {x: 9.19, y: 7.26, dwell: 17.0}
  - {x: 16.09, y: 3.11, dwell: 20.0}
  - {x: 15.26, y: 0.35, dwell: 14.0}
- name: customer_8
  model: arenian
  pose: [17.19, 12.78, 2.96]
  agent: {agent_type: adult, desired_velocity: 0.92}
  waypoints:
  - {x: 17.19, y: 12.78, dwell: 12.0}
  - {x: 9.74, y: 14.16, dwell: 28.0}
  - {x: 11.4, y: 7.81, dwell: 15.0}
  - {x: 16.64, y: 7.53, dwell: 28.0}
  - {x: 4.5, y: 12.5, dwell: 15.0}
- name: staff_1
  model: arenian
  pose: [6.15, 9.15, -1.23]
  agent: {agent_type: ./agent_types/staff_1.yaml, desired_velocity: 1.42}
  waypoints:
  - {x: 9.19, y: 0.63, dwell: 17.0}
  - {x: 1.95, y: 3.55, dwell: 19.0}
  - {x: 10.29, y: 2.84, dwell: 28.0}
  - {x: 6.15, y: 9.15, dwell: 34.0}
- name: staff_2
  model: arenian
  pose: [8.64, 15.26, -2.46]
  agent: {agent_type: adult, desired_velocity: 1.43}
  waypoints:
  - {x: 8.64, y: 15.26, dwell: 38.0}
  - {x: 1.15, y: 9.15, dwell: 41.0}
  - {x: 15.81, y: 14.71, dwell: 37.0}
  - {x: 15.81, y: 12.78, dwell: 41.0}
robots:
- start: [1.22, 11.11, -0.85]
  phases:
  - {goto: [3.6, 8.4, -0.85], hold_time: 3.0, text: Go to the office.}
timeline:
- at: 20.0
  stimulus:
  - {agents: [staff_1], need: call}
conditions:
- {op: eventually, p: robot in office, text: The robot reaches its goal.}
- {op: never, p: robot in stockroom, text: The robot keeps out of a restricted room.}
