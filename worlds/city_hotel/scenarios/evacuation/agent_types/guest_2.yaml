name: guest_2
extends: adult
mode: behavior_tree
needs: {alarm: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 5.35, y: -19.55}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 28.0}}
      walk_2: {kind: go_to, target_pose: {x: 6.35, y: -19.35}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 21.0}}
      walk_3: {kind: go_to, target_pose: {x: 7.55, y: -18.95}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 23.0}}
    then: default
    transitions:
    - {when: {alarm: {above: 50.0}}, goto: on_alarm}
  on_alarm:
    steps: {walk_1: {kind: go_to, target_pose: {x: 4.55, y: 21.35}}, stay_1: {duration: {mean: 3600.0}}}
    then: on_alarm
