name: guest_4
extends: adult
mode: behavior_tree
needs: {alarm: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 15.81, y: -17.35}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 10.0}}
      walk_2: {kind: go_to, target_pose: {x: 15.61, y: -18.75}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 21.0}}
      walk_3: {kind: go_to, target_pose: {x: 4.75, y: -14.25}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 24.0}}
    then: default
    transitions:
    - {when: {alarm: {above: 50.0}}, goto: on_alarm}
  on_alarm:
    steps: {walk_1: {kind: go_to, target_pose: {x: 3.95, y: 21.75}}, stay_1: {duration: {mean: 3600.0}}}
    then: on_alarm
