format: arena-scenario/2
humans:
- name: visitor_1
  model: arenian
  pose: [12.63, 11.22, -2.34]
  agent: {agent_type: adult, desired_velocity: 1.28}
  waypoints:
  - {x: 6.15, y: 4.55, dwell: 13.0}
  - {x: 0.95, y: 11.03, dwell: 15.0}
  - {x: 0.35, y: 6.64, dwell: 12.0}
  - {x: 0.95, y: 7.04, dwell: 12.0}
  - {x: 12.63, y: 11.22, dwell: 10.0}
- name: visitor_2
  model: arenian
  pose: [12.63, 16.02, 1.5]
  agent: {agent_type: adult, desired_velocity: 1.17}
  waypoints:
  - {x: 13.83, y: 32.82, dwell: 6.0}
  - {x: 2.95, y: 6.04, dwell: 7.0}
  - {x: 12.63, y: 16.02, dwell: 5.0}
- name: visitor_3
  model: arenian
  pose: [2.55, 4.64, 2.92]
  agent: {agent_type: adult, desired_velocity: 1.3}
  waypoints:
  - {x: 0.75, y: 5.04, dwell: 5.0}
  - {x: 10.75, y: 6.95, dwell: 15.0}
  - {x: 7.75, y: 4.75, dwell: 12.0}
  - [2.55, 4.64]
  spawn_delay: 16.8
- name: visitor_4
  model: arenian
  pose: [7.05, 26.15, -1.58]
  agent: {agent_type: adult, desired_velocity: 1.17}
  waypoints:
  - {x: 6.95, y: 8.15, dwell: 7.0}
  - {x: 4.35, y: 8.24, dwell: 8.0}
  - {x: 6.15, y: 6.95, dwell: 13.0}
  - {x: 7.05, y: 26.15, dwell: 8.0}
- name: visitor_5
  model: arenian
  pose: [6.65, 25.55, -1.53]
  agent: {agent_type: adult, desired_velocity: 1.17}
  waypoints:
  - {x: 7.35, y: 8.75, dwell: 7.0}
  - {x: 3.75, y: 7.84, dwell: 8.0}
  - {x: 6.55, y: 7.55, dwell: 13.0}
  - {x: 6.65, y: 25.55, dwell: 8.0}
- name: visitor_6
  model: arenian
  pose: [5.95, 7.55, 0.07]
  agent: {agent_type: adult, desired_velocity: 1.3}
  waypoints:
  - {x: 8.95, y: 7.75, dwell: 5.0}
  - {x: 9.35, y: 8.55, dwell: 8.0}
  - {x: 5.95, y: 7.55, dwell: 14.0}
- name: visitor_7
  model: arenian
  pose: [10.55, 4.75, 2.33]
  agent: {agent_type: adult, desired_velocity: 1.49}
  waypoints:
  - {x: 5.15, y: 10.43, dwell: 7.0}
  - {x: 2.55, y: 5.44, dwell: 11.0}
  - {x: 10.85, y: 29.23, dwell: 7.0}
  - {x: 11.15, y: 6.35, dwell: 4.0}
  - {x: 10.55, y: 4.75, dwell: 8.0}
- name: visitor_8
  model: arenian
  pose: [7.75, 6.95, 1.13]
  agent: {agent_type: adult, desired_velocity: 1.53}
  waypoints:
  - {x: 7.75, y: 6.95, dwell: 14.0}
  - {x: 13.23, y: 18.62, dwell: 5.0}
  - {x: 6.55, y: 5.95, dwell: 9.0}
  - {x: 5.95, y: 8.35, dwell: 10.0}
- name: visitor_9
  model: arenian
  pose: [4.55, 5.04, 0.57]
  agent: {agent_type: adult, desired_velocity: 1.59}
  waypoints:
  - {x: 13.23, y: 10.62, dwell: 9.0}
  - {x: 8.95, y: 4.55, dwell: 14.0}
  - {x: 4.55, y: 5.04, dwell: 10.0}
- name: visitor_10
  model: arenian
  pose: [11.55, 6.15, -3.0]
  agent: {agent_type: adult, desired_velocity: 1.44}
  waypoints:
  - {x: 11.55, y: 6.15, dwell: 11.0}
  - {x: 5.95, y: 5.35, dwell: 15.0}
  - {x: 6.75, y: 4.95, dwell: 14.0}
  - {x: 1.55, y: 6.44, dwell: 7.0}
  - {x: 8.35, y: 5.55, dwell: 14.0}
- name: visitor_11
  model: arenian
  pose: [1.75, 4.64, 0.31]
  agent: {agent_type: adult, desired_velocity: 1.32}
  waypoints:
  - {x: 11.35, y: 7.75, dwell: 11.0}
  - {x: 5.35, y: 7.15, dwell: 5.0}
  - {x: 3.15, y: 8.24, dwell: 14.0}
  - [1.75, 4.64]
  spawn_delay: 25.0
- name: visitor_12
  model: arenian
  pose: [10.75, 5.95, 2.6]
  agent: {agent_type: adult, desired_velocity: 1.51}
  waypoints:
  - {x: 10.75, y: 5.95, dwell: 9.0}
  - {x: 9.75, y: 6.55, dwell: 5.0}
  - {x: 6.25, y: 26.75, dwell: 7.0}
  - {x: 8.35, y: 3.95, dwell: 6.0}
- name: nurse_1
  model: female_adult_medical_01
  pose: [3.95, 4.44, 1.25]
  agent: {agent_type: adult, desired_velocity: 1.56}
  waypoints:
  - {x: 10.35, y: 23.95, dwell: 6.0}
  - {x: 8.95, y: 26.95, dwell: 7.0}
  - [3.95, 4.44]
  spawn_delay: 25.1
- name: nurse_2
  model: female_adult_medical_01
  pose: [2.55, 5.84, 1.29]
  agent: {agent_type: ./agent_types/nurse_2.yaml, desired_velocity: 1.48}
  waypoints:
  - {x: 2.55, y: 5.84, dwell: 6.0}
  - {x: 7.85, y: 23.95, dwell: 6.0}
  - {x: 8.95, y: 25.15, dwell: 14.0}
  - {x: 8.05, y: 26.95, dwell: 13.0}
- name: nurse_3
  model: female_adult_medical_01
  pose: [2.15, 5.24, -0.04]
  agent: {agent_type: adult, desired_velocity: 1.39}
  waypoints:
  - {x: 18.45, y: 4.55, dwell: 11.0}
  - {x: 7.25, y: 24.75, dwell: 12.0}
  - {x: 17.25, y: 5.95, dwell: 8.0}
  - {x: 9.35, y: 24.55, dwell: 6.0}
  - [2.15, 5.24]
  spawn_delay: 39.2
- name: nurse_4
  model: female_adult_medical_01
  pose: [2.95, 5.24, 0.01]
  agent: {agent_type: adult, desired_velocity: 1.67}
  waypoints:
  - {x: 18.85, y: 5.35, dwell: 14.0}
  - {x: 5.45, y: 26.15, dwell: 9.0}
  - [2.95, 5.24]
  spawn_delay: 20.1
robots:
- start: [2.4, 7.49, -0.06]
  phases:
  - {goto: [13.08, 6.85, -0.06], hold_time: 3.0, text: Go to the hallway a.}
  - {goto: [7.1, 26.0, 1.87], hold_time: 3.0, text: Go to the exam room.}
timeline:
- at: 20.0
  stimulus:
  - {agents: [nurse_2], need: call}
conditions:
- {op: eventually, p: robot in exam_room, text: The robot reaches its goal.}
- {op: never, p: robot in pharmacy, text: The robot keeps out of a restricted room.}
