format: arena-scenario/2
humans:
- name: guest_1
  model: arenian
  pose: [4.55, 9.95, 1.76]
  agent: {agent_type: ./agent_types/guest_1.yaml, desired_velocity: 1.22}
  waypoints:
  - {x: 3.95, y: 13.15, level: '0', dwell: 12.0}
  - {x: 8.75, y: 14.35, level: '0', dwell: 25.0}
  - {x: 4.35, y: 17.15, level: '0', dwell: 21.0}
  - {x: 4.55, y: 9.95, level: '0', dwell: 12.0}
  level: '0'
- name: guest_2
  model: arenian
  pose: [7.55, 8.15, -2.88]
  agent: {agent_type: ./agent_types/guest_2.yaml, desired_velocity: 1.26}
  waypoints:
  - {x: 5.35, y: 7.55, level: '1', dwell: 28.0}
  - {x: 6.35, y: 7.75, level: '1', dwell: 21.0}
  - {x: 7.55, y: 8.15, level: '1', dwell: 23.0}
  level: '1'
- name: guest_3
  model: arenian
  pose: [16.41, 14.05, -1.69]
  agent: {agent_type: ./agent_types/guest_3.yaml, desired_velocity: 1.12}
  waypoints:
  - {x: 16.41, y: 14.05, level: '1', dwell: 28.0}
  - {x: 15.21, y: 3.65, level: '1', dwell: 9.0}
  - {x: 1.55, y: 4.65, level: '1', dwell: 20.0}
  - {x: 8.55, y: 6.95, level: '1', dwell: 11.0}
  - {x: 17.01, y: 6.05, level: '1', dwell: 14.0}
  level: '1'
- name: guest_4
  model: arenian
  pose: [15.81, 9.75, -1.71]
  agent: {agent_type: ./agent_types/guest_4.yaml, desired_velocity: 1.34}
  waypoints:
  - {x: 15.81, y: 9.75, level: '1', dwell: 10.0}
  - {x: 15.61, y: 8.35, level: '1', dwell: 21.0}
  - {x: 4.75, y: 12.85, level: '1', dwell: 24.0}
  level: '1'
- name: guest_5
  model: arenian
  pose: [15.21, 9.35, -1.57]
  agent: {agent_type: ./agent_types/guest_5.yaml, desired_velocity: 1.34}
  waypoints:
  - {x: 15.21, y: 9.35, level: '1', dwell: 10.0}
  - {x: 15.21, y: 7.75, level: '1', dwell: 21.0}
  - {x: 4.15, y: 12.45, level: '1', dwell: 24.0}
  level: '1'
- name: guest_6
  model: arenian
  pose: [16.21, 10.35, -2.2]
  agent: {agent_type: ./agent_types/guest_6.yaml, desired_velocity: 1.34}
  waypoints:
  - {x: 16.21, y: 10.35, level: '1', dwell: 10.0}
  - {x: 14.61, y: 8.15, level: '1', dwell: 21.0}
  - {x: 4.15, y: 13.25, level: '1', dwell: 24.0}
  level: '1'
- name: guest_7
  model: arenian
  pose: [7.55, 13.75, 2.78]
  agent: {agent_type: ./agent_types/guest_7.yaml, desired_velocity: 1.12}
  waypoints:
  - {x: 3.35, y: 15.35, level: '0', dwell: 17.0}
  - {x: 6.35, y: 11.75, level: '0', dwell: 16.0}
  - {x: 7.35, y: 6.95, level: '0', dwell: 17.0}
  - {x: 5.95, y: 7.75, level: '0', dwell: 24.0}
  - {x: 7.55, y: 13.75, level: '0', dwell: 27.0}
  level: '0'
- name: guest_8
  model: arenian
  pose: [6.95, 7.35, 0.34]
  agent: {agent_type: ./agent_types/guest_8.yaml, desired_velocity: 1.4}
  waypoints:
  - {x: 17.41, y: 11.05, level: '1', dwell: 16.0}
  - {x: 16.41, y: 7.15, level: '1', dwell: 29.0}
  - {x: 15.81, y: 5.25, level: '1', dwell: 25.0}
  - {x: 6.95, y: 7.35, level: '1', dwell: 24.0}
  level: '1'
- name: guest_9
  model: arenian
  pose: [7.35, 6.75, 0.47]
  agent: {agent_type: ./agent_types/guest_9.yaml, desired_velocity: 1.4}
  waypoints:
  - {x: 17.01, y: 11.65, level: '1', dwell: 16.0}
  - {x: 17.01, y: 6.75, level: '1', dwell: 29.0}
  - {x: 15.21, y: 4.85, level: '1', dwell: 25.0}
  - {x: 7.35, y: 6.75, level: '1', dwell: 24.0}
  level: '1'
- name: guest_10
  model: arenian
  pose: [6.55, 6.75, 0.4]
  agent: {agent_type: ./agent_types/guest_10.yaml, desired_velocity: 1.4}
  waypoints:
  - {x: 16.61, y: 11.05, level: '1', dwell: 16.0}
  - {x: 17.41, y: 7.35, level: '1', dwell: 29.0}
  - {x: 16.41, y: 5.65, level: '1', dwell: 25.0}
  - {x: 6.55, y: 6.75, level: '1', dwell: 24.0}
  level: '1'
sounds:
- name: siren_1
  asset_id: alarm_loop
  position: [15.2, 8.4]
  level: '0'
  semantics:
  - {preset: sound, params: {sounding: false, volume_db: 90.0}}
- name: siren_2
  asset_id: alarm_loop
  position: [11.0, 7.5]
  level: '1'
  semantics:
  - {preset: sound, params: {sounding: false, volume_db: 90.0}}
robots:
- start: [1.2, 19.2, -0.46]
  level: '0'
  goal_level: '0'
  phases:
  - loop:
    - {goto: [6.4, 16.6, -0.46], hold_time: 3.0, text: Go to the restaurant.}
    - {goto: [13.18, 8.7, -0.86], hold_time: 3.0, text: Go to the foyer 0b.}
    - {goto: [1.2, 19.2, 2.42], hold_time: 3.0, text: Go to the lobby.}
    until: siren_1.sounding == true
  - {goto: [13.18, 8.7], hold_time: 3.0, text: Go to the foyer 0b.}
  - until: guest_1 within 2.5 of 5.35,20.95 and guest_2 within 2.5 of 4.55,21.35 and guest_3 within 2.5 of 6.95,20.95 and guest_4 within 2.5 of 3.95,21.75 and guest_5 within 2.5 of 7.55,20.55 and guest_6 within 2.5 of 4.75,20.55 and guest_7 within 2.5 of 6.15,20.95 and guest_8 within 2.5 of 5.75,20.35 and guest_9 within 2.5 of 7.75,21.35 and guest_10 within 2.5 of 6.55,20.35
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
- {op: eventually, p: robot in foyer_0b, text: The robot reaches its goal.}
- {op: eventually, p: siren_1.sounding == true, text: The incident happens.}
