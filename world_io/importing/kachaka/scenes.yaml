# The simulator's worlds, each as the layout that a file's keys replace. The room's boxes are never replaced.

room:
  charger: [-2.27, 0, 0]
  shelves: [[1.3, -1.2, 0]]
  locations: [{name: Kitchen, pose: [0.5, 1.0, 1.5708]}]
  people: [[2.0, 1.5, -2.5], [-2.1, -1.55, 0.6]]
  boxes:
  - {name: box_a, pose: [1.4, 1.0, 0], size: [0.4, 0.4, 0.5], color: [0.55, 0.4, 0.3]}
  - {name: box_b, pose: [-1.2, -0.9, 0], size: [0.6, 0.3, 0.7], color: [0.3, 0.45, 0.6]}
  - {name: pillar, pose: [-0.6, 1.1, 0], size: [0.2, 0.2, 0.8], color: [0.6, 0.6, 0.6]}

# These are USD scenes that a layout only names.
office: {spawn: [0, 0, 1.5708]}
hospital: {spawn: [0, 0, 0]}
warehouse: {spawn: [-13, 11, 1.5708]}
simple_room: {spawn: [-2.5, 0, 0]}
