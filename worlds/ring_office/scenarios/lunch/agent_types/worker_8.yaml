name: worker_8
extends: adult
mode: behavior_tree
needs:
  back_to_work: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 20.0, clip_low: 20.0, clip_high: 20.0}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 14.65, y: 19.72}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 32.0}}
      walk_2: {kind: go_to, target_pose: {x: 4.95, y: 7.35}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 41.0}}
      walk_3: {kind: go_to, target_pose: {x: 3.95, y: 11.25}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 56.0}}
      walk_4: {kind: go_to, target_pose: {x: 24.22, y: 6.15}, patience: {mean: 120.0}, on_failure: skip}
      stay_4: {duration: {mean: 64.0}}
      walk_5: {kind: go_to, target_pose: {x: 3.14, y: 5.36}, patience: {mean: 120.0}, on_failure: skip}
      stay_5: {duration: {mean: 26.0}}
    then: default
    transitions:
    - {when: {back_to_work: {above: 50.0}}, goto: on_back_to_work}
  on_back_to_work:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 18.45, y: 16.52}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 3600.0}}
    then: default
