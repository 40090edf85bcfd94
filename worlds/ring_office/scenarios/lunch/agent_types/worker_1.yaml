name: worker_1
extends: adult
mode: behavior_tree
needs:
  back_to_work: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 20.0, clip_low: 20.0, clip_high: 20.0}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 18.75, y: 27.85}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 49.0}}
      walk_2: {kind: go_to, target_pose: {x: 3.95, y: 11.85}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 60.0}}
      walk_3: {kind: go_to, target_pose: {x: 3.75, y: 3.35}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 28.0}}
      walk_4: {kind: go_to, target_pose: {x: 0.35, y: 20.45}, patience: {mean: 120.0}, on_failure: skip}
      stay_4: {duration: {mean: 58.0}}
    then: default
    transitions:
    - {when: {back_to_work: {above: 50.0}}, goto: on_back_to_work}
  on_back_to_work:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 3.95, y: 2.15}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 3600.0}}
    then: default
