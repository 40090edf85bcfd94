name: guest_3
extends: adult
mode: behavior_tree
needs: {alarm: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 3.75, y: -18.75}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 11.0}}
      walk_2: {kind: go_to, target_pose: {x: 3.55, y: -20.65}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 16.0}}
      walk_3: {kind: go_to, target_pose: {x: 12.41, y: -18.08}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 14.0}}
      walk_4: {kind: go_to, target_pose: {x: 12.41, y: -12.65}, patience: {mean: 120.0}, on_failure: skip}
      stay_4: {duration: {mean: 14.0}}
      walk_5: {kind: go_to, target_pose: {x: 13.01, y: -15.25}, patience: {mean: 120.0}, on_failure: skip}
      stay_5: {duration: {mean: 13.0}}
    then: default
    transitions:
    - {when: {alarm: {above: 50.0}}, goto: on_alarm}
  on_alarm:
    steps: {walk_1: {kind: go_to, target_pose: {x: 14.53, y: 8.25}}, stay_1: {duration: {mean: 3600.0}}}
    then: on_alarm
