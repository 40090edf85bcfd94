name: guest_4
extends: adult
mode: behavior_tree
needs: {alarm: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 2.35, y: -20.05}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 25.0}}
      walk_2: {kind: go_to, target_pose: {x: 5.65, y: -20.05}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 28.0}}
      walk_3: {kind: go_to, target_pose: {x: 4.45, y: -16.25}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 15.0}}
      walk_4: {kind: go_to, target_pose: {x: 11.87, y: -8.39}, patience: {mean: 120.0}, on_failure: skip}
      stay_4: {duration: {mean: 30.0}}
      walk_5: {kind: go_to, target_pose: {x: 13.07, y: -6.19}, patience: {mean: 120.0}, on_failure: skip}
      stay_5: {duration: {mean: 21.0}}
    then: default
    transitions:
    - {when: {alarm: {above: 50.0}}, goto: on_alarm}
  on_alarm:
    steps: {walk_1: {kind: go_to, target_pose: {x: 10.25, y: 14.13}}, stay_1: {duration: {mean: 3600.0}}}
    then: on_alarm
