# A building as Open-RMF's traffic editor saves it: two rooms, a door and a lane between two named places.
name: office
coordinate_system: reference_image
levels:
  L1:
    elevation: 0
    vertices:
      - [0, 0, 0, ""]
      - [200, 0, 0, ""]
      - [200, 120, 0, ""]
      - [0, 120, 0, ""]
      - [100, 0, 0, ""]
      - [100, 48, 0, ""]
      - [100, 72, 0, ""]
      - [100, 120, 0, ""]
      - [40, 60, 0, pantry]
      - [160, 60, 0, lounge]
    measurements:
      - [0, 1, {distance: [3, 10]}]
    floors:
      - {vertices: [0, 1, 2, 3]}
    walls:
      - [0, 1, {}]
      - [1, 2, {}]
      - [2, 3, {}]
      - [3, 0, {}]
      - [4, 5, {}]
      - [6, 7, {}]
    doors:
      - [5, 6, {name: [1, middle_door], type: [1, sliding]}]
    lanes:
      - [8, 9, {bidirectional: [4, true]}]
