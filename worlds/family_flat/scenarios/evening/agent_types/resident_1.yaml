name: resident_1
extends: adult
mode: behavior_tree
needs:
  call: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 20.0, clip_low: 20.0, clip_high: 20.0}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 3.55, y: 3.43}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 20.0}}
      walk_2: {kind: go_to, target_pose: {x: 5.35, y: 5.83}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 18.0}}
      walk_3: {kind: go_to, target_pose: {x: 1.75, y: 4.43}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 17.0}}
      walk_4: {kind: go_to, target_pose: {x: 0.95, y: 5.63}, patience: {mean: 120.0}, on_failure: skip}
      stay_4: {duration: {mean: 16.0}}
    then: default
    transitions:
    - {when: {call: {above: 50.0}}, goto: on_call}
  on_call:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 4.15, y: 1.15}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 20.0}}
    then: default
