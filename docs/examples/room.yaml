# A Kachaka layout: the built-in room, with a shelf at a drawn place and two locations.
world: room
shelves:
- {id: S01, name: Books, pose: [[-1.8, -1.2], [-1.4, -0.8], 0]}
locations:
- {id: L01, name: Kitchen, pose: [1.5, 0, 0]}
- {id: L02, name: Sofa, pose: [0, 1.2, 1.57]}
people: []
