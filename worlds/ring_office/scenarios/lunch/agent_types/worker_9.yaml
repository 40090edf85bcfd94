name: worker_9
extends: adult
mode: behavior_tree
needs:
  back_to_work: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 20.0, clip_low: 20.0, clip_high: 20.0}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 15.45, y: 18.92}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 34.0}}
      walk_2: {kind: go_to, target_pose: {x: 4.75, y: 12.05}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 27.0}}
      walk_3: {kind: go_to, target_pose: {x: 10.65, y: 3.75}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 64.0}}
      walk_4: {kind: go_to, target_pose: {x: 25.02, y: 6.35}, patience: {mean: 120.0}, on_failure: skip}
      stay_4: {duration: {mean: 55.0}}
      walk_5: {kind: go_to, target_pose: {x: 17.55, y: 0.35}, patience: {mean: 120.0}, on_failure: skip}
      stay_5: {duration: {mean: 34.0}}
    then: default
    transitions:
    - {when: {back_to_work: {above: 50.0}}, goto: on_back_to_work}
  on_back_to_work:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 1.55, y: 8.55}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 3600.0}}
    then: default
