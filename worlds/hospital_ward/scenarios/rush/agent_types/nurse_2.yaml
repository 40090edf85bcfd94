name: nurse_2
extends: adult
mode: behavior_tree
needs:
  call: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 20.0, clip_low: 20.0, clip_high: 20.0}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 2.55, y: 5.84}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 6.0}}
      walk_2: {kind: go_to, target_pose: {x: 7.85, y: 23.95}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 6.0}}
      walk_3: {kind: go_to, target_pose: {x: 8.95, y: 25.15}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 14.0}}
      walk_4: {kind: go_to, target_pose: {x: 8.05, y: 26.95}, patience: {mean: 120.0}, on_failure: skip}
      stay_4: {duration: {mean: 13.0}}
    then: default
    transitions:
    - {when: {call: {above: 50.0}}, goto: on_call}
  on_call:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 11.75, y: 23.55}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 20.0}}
    then: default
