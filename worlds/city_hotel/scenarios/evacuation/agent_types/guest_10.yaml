name: guest_10
extends: adult
mode: behavior_tree
needs: {alarm: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 3.55, y: 2.35}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 29.0}}
      walk_2: {kind: go_to, target_pose: {x: 0.95, y: 0.55}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 27.0}}
      walk_3: {kind: go_to, target_pose: {x: 3.35, y: 3.15}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 23.0}}
      walk_4: {kind: go_to, target_pose: {x: 1.75, y: 0.95}, patience: {mean: 120.0}, on_failure: skip}
      stay_4: {duration: {mean: 10.0}}
      walk_5: {kind: go_to, target_pose: {x: 7.75, y: 6.55}, patience: {mean: 120.0}, on_failure: skip}
      stay_5: {duration: {mean: 23.0}}
    then: default
    transitions:
    - {when: {alarm: {above: 50.0}}, goto: on_alarm}
  on_alarm:
    steps: {walk_1: {kind: go_to, target_pose: {x: 11.65, y: 14.53}}, stay_1: {duration: {mean: 3600.0}}}
    then: on_alarm
