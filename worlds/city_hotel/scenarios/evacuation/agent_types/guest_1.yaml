name: guest_1
extends: adult
mode: behavior_tree
needs: {alarm: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 3.95, y: 13.15}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 12.0}}
      walk_2: {kind: go_to, target_pose: {x: 8.75, y: 14.35}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 25.0}}
      walk_3: {kind: go_to, target_pose: {x: 4.35, y: 17.15}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 21.0}}
      walk_4: {kind: go_to, target_pose: {x: 4.55, y: 9.95}, patience: {mean: 120.0}, on_failure: skip}
      stay_4: {duration: {mean: 12.0}}
    then: default
    transitions:
    - {when: {alarm: {above: 50.0}}, goto: on_alarm}
  on_alarm:
    steps: {walk_1: {kind: go_to, target_pose: {x: 5.35, y: 20.95}}, stay_1: {duration: {mean: 3600.0}}}
    then: on_alarm
