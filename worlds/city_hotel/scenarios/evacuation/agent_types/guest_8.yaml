name: guest_8
extends: adult
mode: behavior_tree
needs: {alarm: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 5.05, y: 13.33}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 22.0}}
      walk_2: {kind: go_to, target_pose: {x: 9.15, y: 1.55}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 11.0}}
      walk_3: {kind: go_to, target_pose: {x: 6.35, y: 1.95}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 29.0}}
      walk_4: {kind: go_to, target_pose: {x: 14.95, y: 4.15}, patience: {mean: 120.0}, on_failure: skip}
      stay_4: {duration: {mean: 28.0}}
      walk_5: {kind: go_to, target_pose: {x: 8.95, y: 0.35}, patience: {mean: 120.0}, on_failure: skip}
      stay_5: {duration: {mean: 17.0}}
    then: default
    transitions:
    - {when: {alarm: {above: 50.0}}, goto: on_alarm}
  on_alarm:
    steps: {walk_1: {kind: go_to, target_pose: {x: 13.25, y: 14.73}}, stay_1: {duration: {mean: 3600.0}}}
    then: on_alarm
