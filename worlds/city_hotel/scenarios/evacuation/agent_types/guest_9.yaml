name: guest_9
extends: adult
mode: behavior_tree
needs: {alarm: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 17.01, y: -15.45}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 16.0}}
      walk_2: {kind: go_to, target_pose: {x: 17.01, y: -20.35}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 29.0}}
      walk_3: {kind: go_to, target_pose: {x: 15.21, y: -22.25}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 25.0}}
      walk_4: {kind: go_to, target_pose: {x: 7.35, y: -20.35}, patience: {mean: 120.0}, on_failure: skip}
      stay_4: {duration: {mean: 24.0}}
    then: default
    transitions:
    - {when: {alarm: {above: 50.0}}, goto: on_alarm}
  on_alarm:
    steps: {walk_1: {kind: go_to, target_pose: {x: 7.75, y: 21.35}}, stay_1: {duration: {mean: 3600.0}}}
    then: on_alarm
