name: worker_12
extends: adult
mode: behavior_tree
needs:
  back_to_work: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 20.0, clip_low: 20.0, clip_high: 20.0}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 10.15, y: 1.75}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 46.0}}
      walk_2: {kind: go_to, target_pose: {x: 17.05, y: 10.45}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 57.0}}
      walk_3: {kind: go_to, target_pose: {x: 19.85, y: 11.45}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 32.0}}
      walk_4: {kind: go_to, target_pose: {x: 16.75, y: 25.82}, patience: {mean: 120.0}, on_failure: skip}
      stay_4: {duration: {mean: 34.0}}
      walk_5: {kind: go_to, target_pose: {x: 4.75, y: 5.35}, patience: {mean: 120.0}, on_failure: skip}
      stay_5: {duration: {mean: 35.0}}
    then: default
    transitions:
    - {when: {back_to_work: {above: 50.0}}, goto: on_back_to_work}
  on_back_to_work:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 11.84, y: 3.18}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 3600.0}}
    then: default
