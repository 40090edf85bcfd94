format: arena-scenario/2
humans:
- name: worker_1
  model: arenian
  pose: [2.35, 10.25, 0.46]
  agent: {agent_type: adult, desired_velocity: 1.09}
  waypoints:
  - {x: 14.65, y: 16.32, dwell: 62.0}
  - {x: 23.82, y: 1.15, dwell: 31.0}
  - {x: 16.05, y: 17.72, dwell: 36.0}
  - {x: 2.35, y: 10.25, dwell: 36.0}
- name: worker_2
  model: arenian
  pose: [15.65, 16.92, 2.88]
  agent: {agent_type: ./agent_types/worker_2.yaml, desired_velocity: 1.19}
  waypoints:
  - {x: 7.45, y: 19.15, dwell: 49.0}
  - {x: 4.35, y: 2.15, dwell: 59.0}
  - {x: 13.05, y: 17.12, dwell: 28.0}
  - {x: 25.22, y: 7.55, dwell: 36.0}
  - {x: 15.65, y: 16.92, dwell: 38.0}
- name: worker_3
  model: arenian
  pose: [8.85, 18.72, -0.63]
  agent: {agent_type: ./agent_types/worker_3.yaml, desired_velocity: 1.2}
  waypoints:
  - {x: 8.85, y: 18.72, dwell: 67.0}
  - {x: 24.62, y: 7.15, dwell: 53.0}
  - {x: 4.95, y: 0.55, dwell: 39.0}
  - {x: 16.15, y: 1.55, dwell: 37.0}
- name: worker_4
  model: arenian
  pose: [25.22, 4.15, 3.0]
  agent: {agent_type: adult, desired_velocity: 1.28}
  waypoints:
  - {x: 23.82, y: 4.35, dwell: 56.0}
  - {x: 1.95, y: 13.85, dwell: 31.0}
  - {x: 25.22, y: 4.15, dwell: 44.0}
- name: worker_5
  model: arenian
  pose: [23.02, 4.95, -2.88]
  agent: {agent_type: adult, desired_velocity: 1.13}
  waypoints:
  - {x: 13.15, y: 2.35, dwell: 60.0}
  - {x: 9.45, y: 17.72, dwell: 64.0}
  - {x: 23.02, y: 4.95, dwell: 35.0}
- name: worker_6
  model: arenian
  pose: [14.85, 18.52, -2.16]
  agent: {agent_type: adult, desired_velocity: 1.21}
  waypoints:
  - {x: 14.05, y: 17.32, dwell: 44.0}
  - {x: 2.55, y: 11.05, dwell: 62.0}
  - {x: 14.85, y: 18.52, dwell: 47.0}
- name: worker_7
  model: arenian
  pose: [14.45, 17.92, -0.98]
  agent: {agent_type: adult, desired_velocity: 1.21}
  waypoints:
  - {x: 14.85, y: 17.32, dwell: 44.0}
  - {x: 1.95, y: 11.45, dwell: 62.0}
  - {x: 14.45, y: 17.92, dwell: 47.0}
- name: worker_8
  model: arenian
  pose: [3.14, 5.36, 0.9]
  agent: {agent_type: ./agent_types/worker_8.yaml, desired_velocity: 1.17}
  waypoints:
  - {x: 14.65, y: 19.72, dwell: 32.0}
  - {x: 4.95, y: 7.35, dwell: 41.0}
  - {x: 3.95, y: 11.25, dwell: 56.0}
  - {x: 24.22, y: 6.15, dwell: 64.0}
  - {x: 3.14, y: 5.36, dwell: 26.0}
- name: worker_9
  model: arenian
  pose: [17.55, 0.35, 1.68]
  agent: {agent_type: ./agent_types/worker_9.yaml, desired_velocity: 1.28}
  waypoints:
  - {x: 15.45, y: 18.92, dwell: 34.0}
  - {x: 4.75, y: 12.05, dwell: 27.0}
  - {x: 10.65, y: 3.75, dwell: 64.0}
  - {x: 25.02, y: 6.35, dwell: 55.0}
  - {x: 17.55, y: 0.35, dwell: 34.0}
- name: worker_10
  model: arenian
  pose: [4.55, 9.15, 0.88]
  agent: {agent_type: ./agent_types/worker_10.yaml, desired_velocity: 1.05}
  waypoints:
  - {x: 4.55, y: 9.15, dwell: 57.0}
  - {x: 11.65, y: 17.72, dwell: 32.0}
  - {x: 23.82, y: 3.35, dwell: 52.0}
- name: worker_11
  model: arenian
  pose: [22.62, 7.95, -1.53]
  agent: {agent_type: ./agent_types/worker_11.yaml, desired_velocity: 1.07}
  waypoints:
  - {x: 22.82, y: 3.55, dwell: 56.0}
  - {x: 14.95, y: 3.15, dwell: 38.0}
  - {x: 13.75, y: 3.35, dwell: 54.0}
  - {x: 22.05, y: 9.75, dwell: 33.0}
  - {x: 22.62, y: 7.95, dwell: 28.0}
- name: worker_12
  model: arenian
  pose: [23.22, 7.55, -1.76]
  agent: {agent_type: ./agent_types/worker_12.yaml, desired_velocity: 1.07}
  waypoints:
  - {x: 22.62, y: 4.35, dwell: 56.0}
  - {x: 14.55, y: 2.55, dwell: 38.0}
  - {x: 13.15, y: 3.75, dwell: 54.0}
  - {x: 22.65, y: 9.35, dwell: 33.0}
  - {x: 23.22, y: 7.55, dwell: 28.0}
robots:
- start: [22.48, 16.9, -2.32]
  phases:
  - {goto: [12.08, 5.7, -2.32], hold_time: 3.0, text: Go to the hallway c.}
  - {goto: [0.8, 18.2, 2.3], hold_time: 3.0, text: Go to the meeting room 2.}
timeline:
- at: 90.0
  stimulus:
  - {agents: [worker_8, worker_11, worker_12, worker_9, worker_2, worker_10, worker_3], need: back_to_work}
conditions:
- {op: eventually, p: robot in meeting_room_2, text: The robot reaches its goal.}
