# Every code that a finding can have, and what it means. A code is never renamed or reused.

# Reading
world-not-found: A path or a name leads to no world.
unreadable-file: A file is missing or cannot be read.
encoding: A file is not UTF-8 text.
limit-exceeded: A file is past a limit on size, nesting, aliases or links.
yaml-syntax: A file is not valid YAML.
turtle-syntax: A file is not valid Turtle.
unknown-format: A file has a format version that this release does not read.
deprecated-format: A world or a scenario is in Arena's format 1.
repeated-key: A mapping has the same key twice.
unknown-key: A mapping has a key that the format does not define.
missing-key: A required key is absent.
invalid-value: A value has the wrong type, form or range.
decimal-comma: A list of numbers looks as if it held a decimal comma.
repeated-name: Two things have the same name or id.
unknown-name: A reference names nothing in the world.
unknown-field: A scenario reads or writes a field that its entity does not have.
link-cycle: Linked worlds lead back to one another.
dropped-destination: A linked elevator's destination lies outside the composed world.
ambiguous-ring: A linked level has several cabins that could join the elevator ring.
misnamed-file: A scenario's folder holds a file that is nearly, but not, called scenario.yaml.
invalid-sdf: An asset's SDF file cannot be read.
missing-collider: An asset names a collider mesh that its folder lacks.
estimated-height: An asset's bounding box gives no height.
graph-files-disagree: kg.yaml is not the Arena subset of the kg.ttl beside it.
invalid-settings: A worldgraph.toml has a mistake.

# Vocabulary
unknown-package: A package in use cannot be found.
package-conflict: Packages in use lack one that they require, or define the same word.
invalid-package: A shape or a rule of your own package cannot be run.
unknown-word: A kind, prop, verb or constraint is not in the packages in use, or not for that kind.
foreign-word: A triple uses a namespace that no package in use defines.
wrong-class: An entity's stated class contradicts the kind in its id.
undeclared-entity: kg.yaml mentions an id that its entities do not list.
dangling-id: An id in the graph names nothing.
geometry-in-graph: The graph states what only world.yaml may hold.
shape-violation: The graph violates a SHACL shape.

# Geometry
contradicted-fact: The geometry contradicts a stated fact.
broken-constraint: The geometry breaks a constraint.
unevaluated-constraint: A constraint cannot be held to the geometry, so nothing says that it holds.
implausible-size: A world is so large that its lengths are probably not in metres.
empty-zone: A zone's polygon encloses no floor.
overlapping-zones: Two zones claim the same floor.
free-standing-door: A door stands free of any wall.
wall-in-door: A wall runs into a door and takes a part of its width.
blocked-door: A wall runs across the whole of a door.
narrow-door: A door is too narrow for the robot.
blocked-elevator: A cabin opens onto a wall or onto no room.
unreachable-room: The robot cannot get to a room, even with no furniture in the way.
room-cut-off: Furniture keeps the robot out of a room.
dead-end-level: An elevator goes to a level from which no ride leads back.
object-in-wall: An object reaches into a wall.
overlapping-objects: Two objects reach into each other.
object-in-doorway: An object stands in a doorway, before a cabin or in the swing of a door.
object-outside-zones: An object stands outside every zone.
pose-outside-zones: A start, goal, waypoint, source or sink lies outside every zone.
pose-in-obstacle: A start, goal, waypoint, source or sink lies in a wall or an object.
pose-out-of-reach: A goal, waypoint or sink cannot be reached from the place before it.
unasserted-regime: Something follows a regime that nothing asserts.
