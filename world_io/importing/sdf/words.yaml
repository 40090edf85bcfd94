# Words in the names of models, links and plugins. They decide only what geometry leaves open.
wall: [wall, fence, partition, divider]
door: [door, gate]
person: [person, people, human, man, woman, male, female, visitor, pedestrian, actor]
ground: [ground, groundplane, floor, plane, tarmac, asphalt]
sun: [sun]
drive: [drive, diffdrive, ackermann, mecanum, tracked, multicopter, planar, slotcar]
