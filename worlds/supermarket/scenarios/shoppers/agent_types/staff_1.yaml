name: staff_1
extends: adult
mode: behavior_tree
needs:
  call: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 20.0, clip_low: 20.0, clip_high: 20.0}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 13.55, y: 12.75}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 20.0}}
      walk_2: {kind: go_to, target_pose: {x: 9.75, y: 9.75}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 23.0}}
      walk_3: {kind: go_to, target_pose: {x: 2.35, y: 9.75}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 29.0}}
      walk_4: {kind: go_to, target_pose: {x: 1.35, y: 12.75}, patience: {mean: 120.0}, on_failure: skip}
      stay_4: {duration: {mean: 37.0}}
      walk_5: {kind: go_to, target_pose: {x: 0.95, y: 11.55}, patience: {mean: 120.0}, on_failure: skip}
      stay_5: {duration: {mean: 20.0}}
    then: default
    transitions:
    - {when: {call: {above: 50.0}}, goto: on_call}
  on_call:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 5.35, y: 6.55}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 20.0}}
    then: default
