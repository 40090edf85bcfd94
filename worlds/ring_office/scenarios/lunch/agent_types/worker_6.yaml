name: worker_6
extends: adult
mode: behavior_tree
needs:
  back_to_work: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 20.0, clip_low: 20.0, clip_high: 20.0}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 13.65, y: 26.25}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 31.0}}
      walk_2: {kind: go_to, target_pose: {x: 4.55, y: 3.55}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 50.0}}
      walk_3: {kind: go_to, target_pose: {x: 4.95, y: 20.85}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 57.0}}
    then: default
    transitions:
    - {when: {back_to_work: {above: 50.0}}, goto: on_back_to_work}
  on_back_to_work:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 4.75, y: 13.05}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 3600.0}}
    then: default
