name: guest_7
extends: adult
mode: behavior_tree
needs: {alarm: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 14.45, y: -17.05}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 17.0}}
      walk_2: {kind: go_to, target_pose: {x: 1.15, y: -19.05}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 14.0}}
      walk_3: {kind: go_to, target_pose: {x: 7.05, y: -18.45}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 24.0}}
      walk_4: {kind: go_to, target_pose: {x: 1.95, y: -16.45}, patience: {mean: 120.0}, on_failure: skip}
      stay_4: {duration: {mean: 28.0}}
    then: default
    transitions:
    - {when: {alarm: {above: 50.0}}, goto: on_alarm}
  on_alarm:
    steps: {walk_1: {kind: go_to, target_pose: {x: 10.05, y: 14.93}}, stay_1: {duration: {mean: 3600.0}}}
    then: on_alarm
