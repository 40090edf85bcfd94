format: arena-scenario/2
humans:
- name: worker_1
  model: arenian
  pose: [18.75, 27.85, -2.32]
  agent: {agent_type: ./agent_types/worker_1.yaml, desired_velocity: 1.01}
  waypoints:
  - {x: 18.75, y: 27.85, dwell: 49.0}
  - {x: 3.95, y: 11.85, dwell: 60.0}
  - {x: 3.75, y: 3.35, dwell: 28.0}
  - {x: 0.35, y: 20.45, dwell: 58.0}
- name: worker_2
  model: arenian
  pose: [9.75, 2.35, 1.2]
  agent: {agent_type: adult, desired_velocity: 1.24}
  waypoints:
  - {x: 18.95, y: 25.85, dwell: 50.0}
  - {x: 8.75, y: 3.95, dwell: 43.0}
  - {x: 9.75, y: 2.35, dwell: 56.0}
- name: worker_3
  model: arenian
  pose: [15.75, 28.02, -2.34]
  agent: {agent_type: adult, desired_velocity: 1.13}
  waypoints:
  - {x: 15.75, y: 28.02, dwell: 60.0}
  - {x: 9.25, y: 21.25, dwell: 40.0}
  - {x: 12.05, y: 19.45, dwell: 29.0}
- name: worker_4
  model: arenian
  pose: [16.15, 27.42, -2.4]
  agent: {agent_type: adult, desired_velocity: 1.13}
  waypoints:
  - {x: 16.15, y: 27.42, dwell: 60.0}
  - {x: 9.85, y: 21.65, dwell: 40.0}
  - {x: 11.65, y: 18.85, dwell: 29.0}
- name: worker_5
  model: arenian
  pose: [15.35, 27.42, -2.34]
  agent: {agent_type: adult, desired_velocity: 1.13}
  waypoints:
  - {x: 15.35, y: 27.42, dwell: 60.0}
  - {x: 8.85, y: 20.65, dwell: 40.0}
  - {x: 12.65, y: 19.05, dwell: 29.0}
- name: worker_6
  model: arenian
  pose: [13.65, 26.25, -1.95]
  agent: {agent_type: ./agent_types/worker_6.yaml, desired_velocity: 1.23}
  waypoints:
  - {x: 13.65, y: 26.25, dwell: 31.0}
  - {x: 4.55, y: 3.55, dwell: 50.0}
  - {x: 4.95, y: 20.85, dwell: 57.0}
- name: worker_7
  model: arenian
  pose: [19.55, 26.65, -1.6]
  agent: {agent_type: ./agent_types/worker_7.yaml, desired_velocity: 1.06}
  waypoints:
  - {x: 19.55, y: 26.65, dwell: 47.0}
  - {x: 19.05, y: 11.05, dwell: 59.0}
  - {x: 19.45, y: 14.95, dwell: 60.0}
  - {x: 1.35, y: 18.25, dwell: 51.0}
- name: worker_8
  model: arenian
  pose: [9.55, 0.95, 2.14]
  agent: {agent_type: ./agent_types/worker_8.yaml, desired_velocity: 1.23}
  waypoints:
  - {x: 9.55, y: 0.95, dwell: 35.0}
  - {x: 2.15, y: 12.45, dwell: 58.0}
  - {x: 17.75, y: 29.65, dwell: 47.0}
  - {x: 17.95, y: 26.25, dwell: 28.0}
- name: worker_9
  model: arenian
  pose: [9.85, 20.25, 1.07]
  agent: {agent_type: adult, desired_velocity: 1.04}
  waypoints:
  - {x: 9.85, y: 20.25, dwell: 61.0}
  - {x: 14.05, y: 27.85, dwell: 48.0}
  - {x: 17.05, y: 14.55, dwell: 27.0}
  - {x: 6.55, y: 3.55, dwell: 58.0}
  - {x: 17.45, y: 11.25, dwell: 25.0}
- name: worker_10
  model: arenian
  pose: [3.15, 13.25, 1.5]
  agent: {agent_type: adult, desired_velocity: 1.02}
  waypoints:
  - {x: 3.15, y: 13.25, dwell: 63.0}
  - {x: 3.75, y: 22.05, dwell: 57.0}
  - {x: 4.15, y: 17.25, dwell: 46.0}
  - {x: 11.65, y: 26.05, dwell: 58.0}
- name: worker_11
  model: arenian
  pose: [2.75, 12.65, 1.39]
  agent: {agent_type: adult, desired_velocity: 1.02}
  waypoints:
  - {x: 2.75, y: 12.65, dwell: 63.0}
  - {x: 4.35, y: 21.65, dwell: 57.0}
  - {x: 4.75, y: 17.65, dwell: 46.0}
  - {x: 12.05, y: 26.65, dwell: 58.0}
- name: worker_12
  model: arenian
  pose: [4.75, 5.35, -0.59]
  agent: {agent_type: ./agent_types/worker_12.yaml, desired_velocity: 1.06}
  waypoints:
  - {x: 10.15, y: 1.75, dwell: 46.0}
  - {x: 17.05, y: 10.45, dwell: 57.0}
  - {x: 19.85, y: 11.45, dwell: 32.0}
  - {x: 16.75, y: 25.82, dwell: 34.0}
  - {x: 4.75, y: 5.35, dwell: 35.0}
robots:
- start: [8.2, 27.08, -2.03]
  phases:
  - {goto: [6.6, 23.88, -2.03], hold_time: 3.0, text: Go to the hallway a.}
  - {goto: [19.4, 7.3, -0.91], hold_time: 3.0, text: Go to the hallway d.}
timeline:
- at: 90.0
  stimulus:
  - {agents: [worker_8, worker_7, worker_12, worker_1, worker_6], need: back_to_work}
conditions:
- {op: eventually, p: robot in hallway_d, text: The robot reaches its goal.}
