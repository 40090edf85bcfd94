# Needs an object of type `door_holder_exit`.
name: door_holder
extends: adult
mode: behavior_tree

sequences:
  default:
    steps:
      approach: {kind: go_to, target: door}
      hold: {duration: {mean: 8, std: 2, clip_low: 4, clip_high: 14}}
      leave: {kind: go_to, target: door_holder_exit}
