name: guest_3
extends: adult
mode: behavior_tree
needs: {alarm: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 16.41, y: -13.05}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 28.0}}
      walk_2: {kind: go_to, target_pose: {x: 15.21, y: -23.45}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 9.0}}
      walk_3: {kind: go_to, target_pose: {x: 1.55, y: -22.45}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 20.0}}
      walk_4: {kind: go_to, target_pose: {x: 8.55, y: -20.15}, patience: {mean: 120.0}, on_failure: skip}
      stay_4: {duration: {mean: 11.0}}
      walk_5: {kind: go_to, target_pose: {x: 17.01, y: -21.05}, patience: {mean: 120.0}, on_failure: skip}
      stay_5: {duration: {mean: 14.0}}
    then: default
    transitions:
    - {when: {alarm: {above: 50.0}}, goto: on_alarm}
  on_alarm:
    steps: {walk_1: {kind: go_to, target_pose: {x: 6.95, y: 20.95}}, stay_1: {duration: {mean: 3600.0}}}
    then: on_alarm
