format: arena-scenario/2
humans:
- name: guest_1
  model: arenian
  pose: [3.55, 20.95, -0.73]
  agent: {agent_type: ./agent_types/guest_1.yaml, desired_velocity: 1.39}
  waypoints:
  - {x: 13.53, y: 12.05, level: '0', dwell: 14.0}
  - {x: 0.35, y: 14.75, level: '0', dwell: 9.0}
  - {x: 2.95, y: 18.15, level: '0', dwell: 24.0}
  - {x: 3.55, y: 20.95, level: '0', dwell: 9.0}
  level: '0'
- name: guest_2
  model: arenian
  pose: [3.75, 8.55, 2.76]
  agent: {agent_type: ./agent_types/guest_2.yaml, desired_velocity: 1.31}
  waypoints:
  - {x: 0.75, y: 9.75, level: '0', dwell: 19.0}
  - {x: 2.95, y: 17.15, level: '0', dwell: 28.0}
  - {x: 3.75, y: 8.55, level: '0', dwell: 25.0}
  level: '0'
- name: guest_3
  model: arenian
  pose: [13.01, 11.05, -2.78]
  agent: {agent_type: ./agent_types/guest_3.yaml, desired_velocity: 1.28}
  waypoints:
  - {x: 3.75, y: 7.55, level: '1', dwell: 11.0}
  - {x: 3.55, y: 5.65, level: '1', dwell: 16.0}
  - {x: 12.41, y: 8.22, level: '1', dwell: 14.0}
  - {x: 12.41, y: 13.65, level: '1', dwell: 14.0}
  - {x: 13.01, y: 11.05, level: '1', dwell: 13.0}
  level: '1'
- name: guest_4
  model: arenian
  pose: [5.35, 7.95, 1.77]
  agent: {agent_type: ./agent_types/guest_4.yaml, desired_velocity: 1.11}
  waypoints:
  - {x: 2.75, y: 20.55, level: '0', dwell: 22.0}
  - {x: 5.15, y: 11.35, level: '0', dwell: 16.0}
  - {x: 3.95, y: 17.35, level: '0', dwell: 17.0}
  - {x: 5.35, y: 7.95, level: '0', dwell: 14.0}
  level: '0'
- name: guest_5
  model: arenian
  pose: [13.93, 10.45, 2.5]
  agent: {agent_type: ./agent_types/guest_5.yaml, desired_velocity: 1.02}
  waypoints:
  - {x: 4.75, y: 17.35, level: '0', dwell: 12.0}
  - {x: 5.95, y: 17.35, level: '0', dwell: 14.0}
  - {x: 13.93, y: 10.45, level: '0'}
  spawn_delay: 9.0
  level: '0'
- name: guest_6
  model: arenian
  pose: [0.75, 9.35, 1.57]
  agent: {agent_type: ./agent_types/guest_6.yaml, desired_velocity: 1.32}
  waypoints:
  - {x: 0.75, y: 9.35, level: '0', dwell: 30.0}
  - {x: 0.75, y: 10.95, level: '0', dwell: 17.0}
  - {x: 0.55, y: 12.35, level: '0', dwell: 28.0}
  - {x: 6.15, y: 15.35, level: '0', dwell: 13.0}
  level: '0'
- name: guest_7
  model: arenian
  pose: [0.35, 8.75, 1.2]
  agent: {agent_type: ./agent_types/guest_7.yaml, desired_velocity: 1.32}
  waypoints:
  - {x: 0.35, y: 8.75, level: '0', dwell: 30.0}
  - {x: 1.35, y: 11.35, level: '0', dwell: 17.0}
  - {x: 0.55, y: 13.15, level: '0', dwell: 28.0}
  - {x: 5.75, y: 14.75, level: '0', dwell: 13.0}
  level: '0'
- name: guest_8
  model: arenian
  pose: [0.35, 9.95, 1.57]
  agent: {agent_type: ./agent_types/guest_8.yaml, desired_velocity: 1.32}
  waypoints:
  - {x: 0.35, y: 9.95, level: '0', dwell: 30.0}
  - {x: 0.35, y: 11.55, level: '0', dwell: 17.0}
  - {x: 0.95, y: 13.75, level: '0', dwell: 28.0}
  - {x: 6.15, y: 16.15, level: '0', dwell: 13.0}
  level: '0'
- name: guest_9
  model: arenian
  pose: [2.75, 7.95, 1.42]
  agent: {agent_type: ./agent_types/guest_9.yaml, desired_velocity: 1.13}
  waypoints:
  - {x: 4.75, y: 20.95, level: '0', dwell: 9.0}
  - {x: 0.35, y: 18.35, level: '0', dwell: 10.0}
  - {x: 0.55, y: 19.35, level: '0', dwell: 21.0}
  - {x: 3.35, y: 9.35, level: '0', dwell: 25.0}
  - {x: 2.75, y: 7.95, level: '0', dwell: 10.0}
  level: '0'
- name: guest_10
  model: arenian
  pose: [3.15, 12.35, -1.24]
  agent: {agent_type: ./agent_types/guest_10.yaml, desired_velocity: 1.36}
  waypoints:
  - {x: 6.15, y: 3.65, level: '0', dwell: 15.0}
  - {x: 3.15, y: 19.35, level: '0', dwell: 25.0}
  - {x: 2.95, y: 11.55, level: '0', dwell: 27.0}
  - {x: 3.15, y: 13.35, level: '0', dwell: 25.0}
  - {x: 3.15, y: 12.35, level: '0', dwell: 8.0}
  level: '0'
sounds:
- name: siren_1
  asset_id: alarm_loop
  position: [12.0, 10.45]
  level: '0'
  semantics:
  - {preset: sound, params: {sounding: false, volume_db: 90.0}}
- name: siren_2
  asset_id: alarm_loop
  position: [7.8, 9.65]
  level: '1'
  semantics:
  - {preset: sound, params: {sounding: false, volume_db: 90.0}}
robots:
- start: [9.98, 11.1, 2.68]
  level: '0'
  goal_level: '0'
  phases:
  - loop:
    - {goto: [3.4, 14.4, 2.68], hold_time: 3.0, text: Go to the restaurant.}
    - {goto: [5.0, 3.3, -1.43], hold_time: 3.0, text: Go to the kitchen.}
    - {goto: [9.98, 11.1, 1.0], hold_time: 3.0, text: Go to the lobby.}
    until: siren_1.sounding == true
  - {goto: [5.0, 3.3], hold_time: 3.0, text: Go to the kitchen.}
  - until: guest_1 within 2.5 of 13.33,11.65 and guest_2 within 2.5 of 13.93,11.25 and guest_3 within 2.5 of 14.53,8.25 and guest_4 within 2.5 of 13.93,9.65 and guest_5 within 2.5 of 13.93,10.45 and guest_6 within 2.5 of 14.13,8.85 and guest_7 within 2.5 of 13.33,9.25 and guest_8 within 2.5 of 14.13,12.05 and guest_9 within 2.5 of 13.33,10.85 and guest_10 within 2.5 of 13.33,10.05
    text: Wait until everyone has reached an exit.
timeline:
- at: 20.0
  set:
  - {entity: siren_1, field: sounding, value: 'true'}
  - {entity: siren_2, field: sounding, value: 'true'}
- at: 20.0
  stimulus:
  - {agents: [guest_1, guest_2, guest_3, guest_4, guest_5, guest_6, guest_7, guest_8, guest_9, guest_10], need: alarm}
conditions:
- {op: eventually, p: robot in kitchen, text: The robot reaches its goal.}
- {op: eventually, p: siren_1.sounding == true, text: The incident happens.}
