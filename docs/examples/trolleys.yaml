# A Kachaka layout for a building that it does not hold, here the lobby of small_clinic.
world: clinic
spawn: [1.5, 5.5, 0]
shelves:
- {id: S01, name: Linen, pose: [[1, 3], [2, 3.5], 0]}
locations:
- {id: L01, name: Handover, pose: [10, 5.5, 0]}
