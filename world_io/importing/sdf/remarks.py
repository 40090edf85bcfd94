"""What a world holds that has no counterpart in ours."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from geometry.bodies import FLAT_M
from geometry.walls import WALL_HEIGHT_M, WALL_THICKNESS_M
from world_io.importing.remarks import listed
from world_io.importing.sdf.building import Building
from world_io.importing.sdf.contents import Contents
from world_io.importing.sdf.panels import STEP_M
from world_io.importing.sdf.tree import TAGS, Node
from world_io.importing.words import mentions

_SETTINGS = (
    "physics",
    "plugin",
    "scene",
    "gui",
    "wind",
    "atmosphere",
    "spherical_coordinates",
    "gravity",
    "magnetic_field",
    "audio",
)
_SCATTERED = ("population", "road")
_READ = TAGS | {"include", "state"}


def by_cause(models: Mapping[Node, str]) -> dict[str, list[str]]:
    names = defaultdict[str, list[str]](list)
    for model, cause in models.items():
        names[cause].append(model.name)
    return names


def unsupported(contents: Contents, building: Building) -> Iterator[str]:
    yield from _shapes(contents, building)
    yield from _behaviour(contents, building)
    yield from _elements(contents.world)


def _shapes(contents: Contents, building: Building) -> Iterator[str]:
    walls = building.masonry.walls
    if any(abs(w.line.thickness - WALL_THICKNESS_M) > 0.01 or w.top < WALL_HEIGHT_M - 0.01 for w in walls):
        yield (
            f"The thickness and height of the walls. They stand on their centre lines,"
            f" {WALL_THICKNESS_M:g} m thick and {WALL_HEIGHT_M:g} m high, or up to the ceiling."
        )
    sunk = {own: building.name_of(own) for own in building.floors if own.collides and own.top < -STEP_M}
    yield from listed("What lies below the floor", sunk.values())
    flat = (own for own in building.floors if own.top >= -STEP_M and not own.node.id)
    patches = (own for own in flat if own.top > FLAT_M or not any(mentions(n, "ground") for n in own.names))
    yield from listed("What lies flat, and is taken as a part of the floor", map(building.name_of, patches))
    for cause, names in by_cause(contents.holes).items():
        yield from listed(f"A part that is {cause}, of", names)
    yield from listed("Models without a shape", (own.name for own in contents.shapeless))


def _behaviour(contents: Contents, building: Building) -> Iterator[str]:
    world, robots = contents.world, set(contents.robots)
    doors = {leaf.panel.solid.model for door in building.doors for leaf in door.leaves}
    yield from listed("Robots, for each of which a named place stands", (own.name for own in contents.robots))
    links = (link for link in world.walk("link") if link.top not in robots)
    sensors = (own.get("name", "sensor") for link in links for own in link.element.findall("sensor"))
    yield from listed("Sensors", sensors)
    joints = (joint for joint in world.walk("joint") if joint.element.get("type") != "fixed")
    jointed = (joint.scope.name for joint in joints if joint.top not in robots and joint.scope not in doors)
    yield from listed("The joints, which are fixed as they stand, of", jointed)
    driven = (own for own in world.walk("model", "actor", "include") if own.plugins and own.top not in robots)
    yield from listed("The plugins of", (own.called for own in driven))
    cabins = (own.called for own in world.children if own.id and own.id.kind == "elevator")
    yield from listed("The rides of elevators, for all levels lie side by side as one", cabins)
    moved = (actor.name for actor in world.walk("actor") if actor not in contents.people)
    yield from listed("The motion of actors that are no people", moved)


def _elements(world: Node) -> Iterator[str]:
    for tag in _SCATTERED:
        yield from listed(f"Each <{tag}>", (own.get("name", tag) for own in world.element.findall(tag)))
    others = world.document.root.findall("world")[1:]
    yield from listed("The other worlds in the file", (own.get("name", "world") for own in others))
    unread = [own.tag for own in world.element if own.tag not in _READ and own.tag not in _SCATTERED]
    yield from listed("Gazebo's settings", (f"<{tag}>" for tag in unread if tag in _SETTINGS))
    parts = (own for node in world.walk("model", "link") for own in node.element)
    macros = [tag for tag in (*unread, *(own.tag for own in parts)) if tag.startswith("xacro:")]
    yield from listed("All that is in macros, which xacro must expand first", (f"<{tag}>" for tag in macros))
    unknown = (f"<{tag}>" for tag in unread if tag not in _SETTINGS and tag not in macros)
    yield from listed("Elements that are no part of an SDF world, with all that is in them", unknown)
