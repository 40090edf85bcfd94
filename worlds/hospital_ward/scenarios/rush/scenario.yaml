format: arena-scenario/2
humans:
- name: visitor_1
  model: arenian
  pose: [10.25, 26.33, 0.05]
  agent: {agent_type: adult, desired_velocity: 1.34}
  waypoints:
  - {x: 18.65, y: 26.73, dwell: 7.0}
  - {x: 10.83, y: 24.55, dwell: 14.0}
  - {x: 10.23, y: 6.85, dwell: 5.0}
  - {x: 9.23, y: 5.25, dwell: 6.0}
  - {x: 10.25, y: 26.33, dwell: 12.0}
- name: visitor_2
  model: arenian
  pose: [9.63, 5.25, 1.19]
  agent: {agent_type: adult, desired_velocity: 1.43}
  waypoints:
  - {x: 19.45, y: 29.73, dwell: 9.0}
  - {x: 16.45, y: 27.33, dwell: 14.0}
  - {x: 9.63, y: 5.25, dwell: 12.0}
- name: visitor_3
  model: arenian
  pose: [10.03, 5.85, 1.21]
  agent: {agent_type: adult, desired_velocity: 1.43}
  waypoints:
  - {x: 18.85, y: 29.33, dwell: 9.0}
  - {x: 16.05, y: 26.73, dwell: 14.0}
  - {x: 10.03, y: 5.85, dwell: 12.0}
- name: visitor_4
  model: arenian
  pose: [9.23, 5.85, 1.15]
  agent: {agent_type: adult, desired_velocity: 1.43}
  waypoints:
  - {x: 19.45, y: 28.93, dwell: 9.0}
  - {x: 16.85, y: 26.73, dwell: 14.0}
  - {x: 9.23, y: 5.85, dwell: 12.0}
- name: visitor_5
  model: arenian
  pose: [16.45, 26.33, -2.58]
  agent: {agent_type: adult, desired_velocity: 1.54}
  waypoints:
  - {x: 16.45, y: 26.33, dwell: 5.0}
  - {x: 6.85, y: 20.35, dwell: 15.0}
  - {x: 15.45, y: 28.53, dwell: 12.0}
- name: visitor_6
  model: arenian
  pose: [16.05, 26.93, -2.58]
  agent: {agent_type: adult, desired_velocity: 1.54}
  waypoints:
  - {x: 16.05, y: 26.93, dwell: 5.0}
  - {x: 6.45, y: 20.95, dwell: 15.0}
  - {x: 15.05, y: 29.13, dwell: 12.0}
- name: visitor_7
  model: arenian
  pose: [16.85, 26.93, -2.58]
  agent: {agent_type: adult, desired_velocity: 1.54}
  waypoints:
  - {x: 16.85, y: 26.93, dwell: 5.0}
  - {x: 7.25, y: 20.95, dwell: 15.0}
  - {x: 15.85, y: 29.13, dwell: 12.0}
- name: visitor_8
  model: arenian
  pose: [15.45, 29.13, -0.54]
  agent: {agent_type: adult, desired_velocity: 1.17}
  waypoints:
  - {x: 19.45, y: 26.73, dwell: 7.0}
  - {x: 17.45, y: 29.53, dwell: 6.0}
  - {x: 10.45, y: 28.73, dwell: 4.0}
  - {x: 15.45, y: 29.13, dwell: 13.0}
- name: visitor_9
  model: arenian
  pose: [15.05, 28.53, -0.29]
  agent: {agent_type: adult, desired_velocity: 1.17}
  waypoints:
  - {x: 19.05, y: 27.33, dwell: 7.0}
  - {x: 16.85, y: 29.13, dwell: 6.0}
  - {x: 10.05, y: 29.33, dwell: 4.0}
  - {x: 15.05, y: 28.53, dwell: 13.0}
- name: visitor_10
  model: arenian
  pose: [10.65, 29.53, -0.46]
  agent: {agent_type: adult, desired_velocity: 1.3}
  waypoints:
  - {x: 11.45, y: 29.13, dwell: 5.0}
  - {x: 15.65, y: 27.53, dwell: 5.0}
  - {x: 17.85, y: 27.13, dwell: 15.0}
  - {x: 6.65, y: 2.35, dwell: 9.0}
  - [10.65, 29.53]
  spawn_delay: 32.9
- name: visitor_11
  model: arenian
  pose: [11.45, 29.13, -2.23]
  agent: {agent_type: adult, desired_velocity: 1.49}
  waypoints:
  - {x: 10.05, y: 27.33, dwell: 7.0}
  - {x: 9.25, y: 26.73, dwell: 4.0}
  - {x: 17.65, y: 27.93, dwell: 7.0}
  - {x: 6.05, y: 28.95, dwell: 13.0}
  - {x: 11.45, y: 29.13, dwell: 12.0}
- name: visitor_12
  model: arenian
  pose: [15.45, 27.33, -2.86]
  agent: {agent_type: adult, desired_velocity: 1.57}
  waypoints:
  - {x: 12.05, y: 26.33, dwell: 14.0}
  - {x: 18.45, y: 28.13, dwell: 5.0}
  - {x: 15.45, y: 27.33, dwell: 8.0}
- name: nurse_1
  model: female_adult_medical_01
  pose: [9.03, 14.15, 1.12]
  agent: {agent_type: adult, desired_velocity: 1.75}
  waypoints:
  - {x: 9.03, y: 14.15, dwell: 13.0}
  - {x: 11.85, y: 20.05, dwell: 7.0}
  - {x: 8.43, y: 15.15, dwell: 14.0}
- name: nurse_2
  model: female_adult_medical_01
  pose: [12.25, 20.85, 2.49]
  agent: {agent_type: adult, desired_velocity: 1.61}
  waypoints:
  - {x: 12.25, y: 20.85, dwell: 7.0}
  - {x: 2.75, y: 28.05, dwell: 9.0}
  - {x: 3.75, y: 29.85, dwell: 9.0}
  - {x: 10.23, y: 15.35, dwell: 7.0}
- name: nurse_3
  model: female_adult_medical_01
  pose: [9.85, 29.53, -2.96]
  agent: {agent_type: ./agent_types/nurse_3.yaml, desired_velocity: 1.58}
  waypoints:
  - {x: 3.95, y: 28.45, dwell: 9.0}
  - {x: 2.35, y: 28.85, dwell: 13.0}
  - [9.85, 29.53]
  spawn_delay: 4.9
- name: nurse_4
  model: female_adult_medical_01
  pose: [12.25, 29.93, -2.86]
  agent: {agent_type: adult, desired_velocity: 1.58}
  waypoints:
  - {x: 3.55, y: 27.45, dwell: 7.0}
  - {x: 11.63, y: 15.55, dwell: 11.0}
  - [12.25, 29.93]
  spawn_delay: 11.2
robots:
- start: [8.9, 27.98, -0.33]
  phases:
  - {goto: [18.68, 24.6, -0.33], hold_time: 3.0, text: Go to the hallway c.}
  - {goto: [14.5, 27.18, 2.59], hold_time: 3.0, text: Go to the waiting room.}
timeline:
- at: 20.0
  stimulus:
  - {agents: [nurse_3], need: call}
conditions:
- {op: eventually, p: robot in waiting_room, text: The robot reaches its goal.}
- {op: never, p: robot in pharmacy, text: The robot keeps out of a restricted room.}
