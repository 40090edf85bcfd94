name: staff_2
extends: adult
mode: behavior_tree
needs:
  call: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 20.0, clip_low: 20.0, clip_high: 20.0}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 3.95, y: 5.95}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 23.0}}
      walk_2: {kind: go_to, target_pose: {x: 2.15, y: 5.95}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 39.0}}
      walk_3: {kind: go_to, target_pose: {x: 5.15, y: 7.75}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 18.0}}
    then: default
    transitions:
    - {when: {call: {above: 50.0}}, goto: on_call}
  on_call:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 0.59, y: 13.07}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 20.0}}
    then: default
