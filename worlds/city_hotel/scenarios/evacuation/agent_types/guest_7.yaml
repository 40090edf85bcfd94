name: guest_7
extends: adult
mode: behavior_tree
needs: {alarm: {initial: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}, decay_rate: {mean: 0.0, clip_low: 0.0, clip_high: 0.0}}}
initial_sequence: default
sequences:
  default:
    steps:
      walk_1: {kind: go_to, target_pose: {x: 3.35, y: 15.35}, patience: {mean: 120.0}, on_failure: skip}
      stay_1: {duration: {mean: 17.0}}
      walk_2: {kind: go_to, target_pose: {x: 6.35, y: 11.75}, patience: {mean: 120.0}, on_failure: skip}
      stay_2: {duration: {mean: 16.0}}
      walk_3: {kind: go_to, target_pose: {x: 7.35, y: 6.95}, patience: {mean: 120.0}, on_failure: skip}
      stay_3: {duration: {mean: 17.0}}
      walk_4: {kind: go_to, target_pose: {x: 5.95, y: 7.75}, patience: {mean: 120.0}, on_failure: skip}
      stay_4: {duration: {mean: 24.0}}
      walk_5: {kind: go_to, target_pose: {x: 7.55, y: 13.75}, patience: {mean: 120.0}, on_failure: skip}
      stay_5: {duration: {mean: 27.0}}
    then: default
    transitions:
    - {when: {alarm: {above: 50.0}}, goto: on_alarm}
  on_alarm:
    steps: {walk_1: {kind: go_to, target_pose: {x: 6.15, y: 20.95}}, stay_1: {duration: {mean: 3600.0}}}
    then: on_alarm
