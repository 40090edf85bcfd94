name: worker_2
extends: adult
mode: behavior_tree
needs:
  back_to_work: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 20.0, clip_low: 20.0, clip_high: 20.0}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 7.45, y: 19.15}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 49.0}}
      walk_2: {kind: go_to, target_pose: {x: 4.35, y: 2.15}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 59.0}}
      walk_3: {kind: go_to, target_pose: {x: 13.05, y: 17.12}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 28.0}}
      walk_4: {kind: go_to, target_pose: {x: 25.22, y: 7.55}, patience: {mean: 120.0}, on_failure: skip}
      stay_4: {duration: {mean: 36.0}}
      walk_5: {kind: go_to, target_pose: {x: 15.65, y: 16.92}, patience: {mean: 120.0}, on_failure: skip}
      stay_5: {duration: {mean: 38.0}}
    then: default
    transitions:
    - {when: {back_to_work: {above: 50.0}}, goto: on_back_to_work}
  on_back_to_work:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 25.62, y: 4.95}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 3600.0}}
    then: default
