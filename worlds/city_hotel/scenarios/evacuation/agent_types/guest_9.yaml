name: guest_9
extends: adult
mode: behavior_tree
needs: {alarm: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 11.47, y: -5.79}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 30.0}}
      walk_2: {kind: go_to, target_pose: {x: 10.35, y: -15.25}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 22.0}}
      walk_3: {kind: go_to, target_pose: {x: 12.45, y: -19.05}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 21.0}}
    then: default
    transitions:
    - {when: {alarm: {above: 50.0}}, goto: on_alarm}
  on_alarm:
    steps: {walk_1: {kind: go_to, target_pose: {x: 13.85, y: 15.13}}, stay_1: {duration: {mean: 3600.0}}}
    then: on_alarm
