name: staff_1
extends: adult
mode: behavior_tree
needs:
  call: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 20.0, clip_low: 20.0, clip_high: 20.0}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 9.19, y: 0.63}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 17.0}}
      walk_2: {kind: go_to, target_pose: {x: 1.95, y: 3.55}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 19.0}}
      walk_3: {kind: go_to, target_pose: {x: 10.29, y: 2.84}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 28.0}}
      walk_4: {kind: go_to, target_pose: {x: 6.15, y: 9.15}, patience: {mean: 120.0}, on_failure: skip}
      stay_4: {duration: {mean: 34.0}}
    then: default
    transitions:
    - {when: {call: {above: 50.0}}, goto: on_call}
  on_call:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 2.75, y: 7.75}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 20.0}}
    then: default
