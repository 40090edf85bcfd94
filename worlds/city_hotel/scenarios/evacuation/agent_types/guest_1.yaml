name: guest_1
extends: adult
mode: behavior_tree
needs: {alarm: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 12.75, y: 3.95}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 25.0}}
      walk_2: {kind: go_to, target_pose: {x: 4.55, y: 6.35}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 17.0}}
      walk_3: {kind: go_to, target_pose: {x: 15.15, y: 1.35}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 20.0}}
      walk_4: {kind: go_to, target_pose: {x: 14.95, y: 6.15}, patience: {mean: 120.0}, on_failure: skip}
      stay_4: {duration: {mean: 14.0}}
    then: default
    transitions:
    - {when: {alarm: {above: 50.0}}, goto: on_alarm}
  on_alarm:
    steps: {walk_1: {kind: go_to, target_pose: {x: 12.45, y: 14.53}}, stay_1: {duration: {mean: 3600.0}}}
    then: on_alarm
