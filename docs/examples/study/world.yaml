# An empty room. What goes into it is asked for in kg.ttl.
format: arena-world/2
levels:
- id: '0'
  zones:
  - {name: study, polygon: [[0, 0], [4, 0], [4, 3.5], [0, 3.5]], walls: outline}
  doors:
  - {name: study_door, span: [[0.5, 0], [1.5, 0]]}
