format: arena-scenario/2
humans:
- name: guest_1
  model: arenian
  pose: [12.75, 3.95, 2.86]
  agent: {agent_type: ./agent_types/guest_1.yaml, desired_velocity: 1.39}
  waypoints:
  - {x: 12.75, y: 3.95, level: '0', dwell: 25.0}
  - {x: 4.55, y: 6.35, level: '0', dwell: 17.0}
  - {x: 15.15, y: 1.35, level: '0', dwell: 20.0}
  - {x: 14.95, y: 6.15, level: '0', dwell: 14.0}
  level: '0'
- name: guest_2
  model: arenian
  pose: [13.35, 3.55, 2.12]
  agent: {agent_type: ./agent_types/guest_2.yaml, desired_velocity: 1.02}
  waypoints:
  - {x: 13.35, y: 3.55, level: '0', dwell: 10.0}
  - {x: 11.75, y: 6.15, level: '0', dwell: 27.0}
  - {x: 4.95, y: 3.75, level: '0', dwell: 16.0}
  - {x: 7.55, y: 3.35, level: '0', dwell: 29.0}
  level: '0'
- name: guest_3
  model: arenian
  pose: [5.55, 0.55, 1.86]
  agent: {agent_type: ./agent_types/guest_3.yaml, desired_velocity: 1.05}
  waypoints:
  - {x: 1.95, y: 12.62, level: '0', dwell: 15.0}
  - {x: 6.35, y: 4.75, level: '0', dwell: 21.0}
  - {x: 6.35, y: 6.35, level: '0', dwell: 8.0}
  - {x: 3.15, y: 5.95, level: '0', dwell: 23.0}
  - {x: 5.55, y: 0.55, level: '0', dwell: 10.0}
  level: '0'
- name: guest_4
  model: arenian
  pose: [8.15, 0.55]
  agent: {agent_type: ./agent_types/guest_4.yaml, desired_velocity: 1.27}
  waypoints:
  - {x: 8.15, y: 0.55, level: '1', dwell: 25.0}
  - {x: 11.45, y: 0.55, level: '1', dwell: 28.0}
  - {x: 10.25, y: 4.35, level: '1', dwell: 15.0}
  - {x: 17.67, y: 12.21, level: '1', dwell: 30.0}
  - {x: 18.87, y: 14.41, level: '1', dwell: 21.0}
  level: '1'
- name: guest_5
  model: arenian
  pose: [7.75, 1.15]
  agent: {agent_type: ./agent_types/guest_5.yaml, desired_velocity: 1.27}
  waypoints:
  - {x: 7.75, y: 1.15, level: '1', dwell: 25.0}
  - {x: 11.05, y: 1.15, level: '1', dwell: 28.0}
  - {x: 9.85, y: 4.95, level: '1', dwell: 15.0}
  - {x: 18.47, y: 12.41, level: '1', dwell: 30.0}
  - {x: 19.27, y: 13.81, level: '1', dwell: 21.0}
  level: '1'
- name: guest_6
  model: arenian
  pose: [6.35, 3.15, 0.02]
  agent: {agent_type: ./agent_types/guest_6.yaml, desired_velocity: 1.18}
  waypoints:
  - {x: 14.35, y: 3.35, level: '0', dwell: 15.0}
  - {x: 10.55, y: 3.75, level: '0', dwell: 28.0}
  - {x: 8.15, y: 0.95, level: '0', dwell: 17.0}
  - {x: 13.95, y: 0.95, level: '0', dwell: 23.0}
  - {x: 6.35, y: 3.15, level: '0', dwell: 21.0}
  level: '0'
- name: guest_7
  model: arenian
  pose: [7.75, 4.15, -0.05]
  agent: {agent_type: ./agent_types/guest_7.yaml, desired_velocity: 1.34}
  waypoints:
  - {x: 20.25, y: 3.55, level: '1', dwell: 17.0}
  - {x: 6.95, y: 1.55, level: '1', dwell: 14.0}
  - {x: 12.85, y: 2.15, level: '1', dwell: 24.0}
  - {x: 7.75, y: 4.15, level: '1', dwell: 28.0}
  level: '1'
- name: guest_8
  model: arenian
  pose: [8.95, 0.35, 1.86]
  agent: {agent_type: ./agent_types/guest_8.yaml, desired_velocity: 1.08}
  waypoints:
  - {x: 5.05, y: 13.33, level: '0', dwell: 22.0}
  - {x: 9.15, y: 1.55, level: '0', dwell: 11.0}
  - {x: 6.35, y: 1.95, level: '0', dwell: 29.0}
  - {x: 14.95, y: 4.15, level: '0', dwell: 28.0}
  - {x: 8.95, y: 0.35, level: '0', dwell: 17.0}
  level: '0'
- name: guest_9
  model: arenian
  pose: [18.25, 1.55, 1.64]
  agent: {agent_type: ./agent_types/guest_9.yaml, desired_velocity: 1.03}
  waypoints:
  - {x: 17.27, y: 14.81, level: '1', dwell: 30.0}
  - {x: 16.15, y: 5.35, level: '1', dwell: 22.0}
  - {x: 18.25, y: 1.55, level: '1', dwell: 21.0}
  level: '1'
- name: guest_10
  model: arenian
  pose: [7.75, 6.55, -2.36]
  agent: {agent_type: ./agent_types/guest_10.yaml, desired_velocity: 1.32}
  waypoints:
  - {x: 3.55, y: 2.35, level: '0', dwell: 29.0}
  - {x: 0.95, y: 0.55, level: '0', dwell: 27.0}
  - {x: 3.35, y: 3.15, level: '0', dwell: 23.0}
  - {x: 1.75, y: 0.95, level: '0', dwell: 10.0}
  - {x: 7.75, y: 6.55, level: '0', dwell: 23.0}
  level: '0'
sounds:
- name: siren_1
  asset_id: alarm_loop
  position: [11.75, 12.6]
  level: '0'
  semantics:
  - {preset: sound, params: {sounding: false, volume_db: 90.0}}
- name: siren_2
  asset_id: alarm_loop
  position: [14.25, 8.4]
  level: '1'
  semantics:
  - {preset: sound, params: {sounding: false, volume_db: 90.0}}
robots:
- start: [5.7, 11.98, -0.96]
  level: '0'
  goal_level: '0'
  phases:
  - loop:
    - {goto: [11.6, 3.6, -0.96], hold_time: 3.0, text: Go to the restaurant.}
    - {goto: [19.7, 4.6, 0.12], hold_time: 3.0, text: Go to the kitchen.}
    - {goto: [5.7, 11.98, 2.66], hold_time: 3.0, text: Go to the lobby.}
    until: siren_1.sounding == true
  - {goto: [19.7, 4.6], hold_time: 3.0, text: Go to the kitchen.}
  - until: guest_1 within 2.5 of 12.45,14.53 and guest_2 within 2.5 of 10.85,14.53 and guest_3 within 2.5 of 11.25,13.93 and guest_4 within 2.5 of 10.25,14.13 and guest_5 within 2.5 of 12.85,13.93 and guest_6 within 2.5 of 12.05,13.93 and guest_7 within 2.5 of 10.05,14.93 and guest_8 within 2.5 of 13.25,14.73 and guest_9 within 2.5 of 13.85,15.13 and guest_10 within 2.5 of 11.65,14.53
    text: Wait until everyone has reached an exit.
timeline:
- at: 10.0
  set:
  - {entity: siren_1, field: sounding, value: 'true'}
  - {entity: siren_2, field: sounding, value: 'true'}
- at: 10.0
  stimulus:
  - {agents: [guest_1, guest_2, guest_3, guest_4, guest_5, guest_6, guest_7, guest_8, guest_9, guest_10], need: alarm}
conditions:
- {op: eventually, p: robot in kitchen, text: The robot reaches its goal.}
- {op: eventually, p: siren_1.sounding == true, text: The incident happens.}
