name: resident_2
extends: adult
mode: behavior_tree
needs:
  call: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 20.0, clip_low: 20.0, clip_high: 20.0}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 0.35, y: 3.03}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 10.0}}
      walk_2: {kind: go_to, target_pose: {x: 2.95, y: 1.03}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 23.0}}
      walk_3: {kind: go_to, target_pose: {x: 0.75, y: 2.03}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 29.0}}
      walk_4: {kind: go_to, target_pose: {x: 1.15, y: 3.63}, patience: {mean: 120.0}, on_failure: skip}
      stay_4: {duration: {mean: 12.0}}
      walk_5: {kind: go_to, target_pose: {x: 1.15, y: 5.43}, patience: {mean: 120.0}, on_failure: skip}
      stay_5: {duration: {mean: 19.0}}
    then: default
    transitions:
    - {when: {call: {above: 50.0}}, goto: on_call}
  on_call:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 6.33, y: 5.55}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 20.0}}
    then: default
