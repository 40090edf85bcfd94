name: nurse_3
extends: adult
mode: behavior_tree
needs:
  call: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 20.0, clip_low: 20.0, clip_high: 20.0}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 3.95, y: 28.45}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 9.0}}
      walk_2: {kind: go_to, target_pose: {x: 2.35, y: 28.85}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 13.0}}
      walk_3: {kind: go_to, target_pose: {x: 9.85, y: 29.53}, patience: {mean: 120.0}, on_failure: skip}
    then: default
    transitions:
    - {when: {call: {above: 50.0}}, goto: on_call}
  on_call:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 11.05, y: 27.53}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 20.0}}
    then: default
