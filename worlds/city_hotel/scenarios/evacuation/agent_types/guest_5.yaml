name: guest_5
extends: adult
mode: behavior_tree
needs: {alarm: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 4.75, y: 17.35}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 12.0}}
      walk_2: {kind: go_to, target_pose: {x: 5.95, y: 17.35}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 14.0}}
      walk_3: {kind: go_to, target_pose: {x: 13.93, y: 10.45}, patience: {mean: 120.0}, on_failure: skip}
    then: default
    transitions:
    - {when: {alarm: {above: 50.0}}, goto: on_alarm}
  on_alarm:
    steps: {walk_1: {kind: go_to, target_pose: {x: 13.93, y: 10.45}}, stay_1: {duration: {mean: 3600.0}}}
    then: on_alarm
