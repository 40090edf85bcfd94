name: worker_3
extends: adult
mode: behavior_tree
needs:
  back_to_work: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 20.0, clip_low: 20.0, clip_high: 20.0}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 8.85, y: 18.72}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 67.0}}
      walk_2: {kind: go_to, target_pose: {x: 24.62, y: 7.15}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 53.0}}
      walk_3: {kind: go_to, target_pose: {x: 4.95, y: 0.55}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 39.0}}
      walk_4: {kind: go_to, target_pose: {x: 16.15, y: 1.55}, patience: {mean: 120.0}, on_failure: skip}
      stay_4: {duration: {mean: 37.0}}
    then: default
    transitions:
    - {when: {back_to_work: {above: 50.0}}, goto: on_back_to_work}
  on_back_to_work:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 23.82, y: 5.15}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 3600.0}}
    then: default
