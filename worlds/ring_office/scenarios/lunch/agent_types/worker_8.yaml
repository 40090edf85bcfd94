name: worker_8
extends: adult
mode: behavior_tree
needs:
  back_to_work: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 20.0, clip_low: 20.0, clip_high: 20.0}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 9.55, y: 0.95}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 35.0}}
      walk_2: {kind: go_to, target_pose: {x: 2.15, y: 12.45}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 58.0}}
      walk_3: {kind: go_to, target_pose: {x: 17.75, y: 29.65}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 47.0}}
      walk_4: {kind: go_to, target_pose: {x: 17.95, y: 26.25}, patience: {mean: 120.0}, on_failure: skip}
      stay_4: {duration: {mean: 28.0}}
    then: default
    transitions:
    - {when: {back_to_work: {above: 50.0}}, goto: on_back_to_work}
  on_back_to_work:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 12.85, y: 26.98}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 3600.0}}
    then: default
