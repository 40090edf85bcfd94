# Needs `semantic_alias: {elevator: <name>}`, and an object of type `elevator_exit` where the ride ends.
name: elevator_rider
extends: adult
mode: behavior_tree

needs:
  elevator.cabin_door==open: {}
  elevator.cabin_door==closed: {}
  teleported: {decay_rate: 50}

initial_sequence: line_up
sequences:
  line_up:
    steps:
      wait: {interaction: QUEUE_USE, target: elevator_queue, duration: 3600}
    then: line_up
    transitions:
    - {when: {teleported: {above: 50}}, goto: leave}
    - {when: {elevator.cabin_door==open: {above: 50}}, goto: board}
  board:
    steps:
      enter: {kind: go_to, target: elevator, patience: 20}
    then: ride
    on_failure: line_up
    transitions:
    - {when: {teleported: {above: 50}}, goto: leave}
    - {when: {elevator.cabin_door==closed: {above: 50}}, goto: line_up}
  ride:
    steps:
      wait: {duration: 3600}
    then: ride
    transitions:
    - {when: {teleported: {above: 50}}, goto: leave}
  leave:
    steps:
      walk_out: {kind: go_to, target: elevator_exit}
