# What the words in the names of things tell of the room that they are in. kg_core/room_types.yaml has the rest.

# Rooms that have no entry there. Each is its own type.
areas: [hall, yard, courtyard, garden, forecourt, arena, hangar, gallery, cellar, attic, greenhouse, barn, studio]

# They tell only where several things agree: a dock may be a charger's.
doubtful:
  dock: loading_bay
  bay: loading_bay
  loading: loading_bay
  patient: patient_room
  supply: storage
  server: server_room
  locker: locker_room
  waiting: waiting_room

# A spot or a thing in a room, or the way to another.
parts: [aisle, junction, exit, entry, lift, elev, elevator, stair, checkout, parking, shower, break, landing]

# They say what a thing is for, or where in a room it is.
idle: >
  spawn goal start end target waypoint wp point pose place frame marker home origin robot charger pickup dropoff
  floor ground plane slab patch tile carpet wall divider partition fence door link model visual collision body
  base box cylinder unit static building level room zone area world main inner outer north south east west left
  right top bottom front back middle centre center upper lower the of in at to
