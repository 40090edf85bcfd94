"""What a world holds that has no counterpart in ours."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from geometry.walls import WALL_HEIGHT_M, WALL_THICKNESS_M
from kg_core.prose import show_list
from world_io.importing.sdf.building import Building
from world_io.importing.sdf.contents import Contents
from world_io.importing.sdf.panels import STEP_M
from world_io.importing.sdf.tree import Node

_SETTINGS = ("physics", "plugin", "scene", "gui", "wind", "atmosphere", "spherical_coordinates", "gravity")


def listed(sentence: str, names: Collection[str]) -> list[str]:
    """Nothing if there are no names."""
    return [f"{sentence}: {show_list(dict.fromkeys(names), 6)}."] if names else []


def by_cause(models: Mapping[Node, str]) -> dict[str, list[str]]:
    names = defaultdict[str, list[str]](list)
    for model, cause in models.items():
        names[cause].append(model.name)
    return names


def unsupported(contents: Contents, building: Building) -> Iterator[str]:
    world = contents.world
    walls = building.masonry.walls
    if any(abs(w.line.thickness - WALL_THICKNESS_M) > 0.01 or w.top < WALL_HEIGHT_M - 0.01 for w in walls):
        yield (
            f"The thickness and height of the walls. They stand on their centre lines,"
            f" {WALL_THICKNESS_M:g} m thick and {WALL_HEIGHT_M:g} m high, or up to the ceiling."
        )
    sunk = [own.model.called for own in building.floors if own.collides and own.top < -STEP_M]
    yield from listed("What lies below the floor", sunk)
    for cause, names in by_cause(contents.holes).items():
        yield from listed(f"A part that is {cause}, of", names)
    yield from listed("Robots, for each of which a named place stands", [own.name for own in contents.robots])
    robots, doors = (
        set(contents.robots),
        {leaf.panel.solid.model for d in building.doors for leaf in d.leaves},
    )
    links = [link for link in world.walk("link") if link.top not in robots]
    yield from listed(
        "Sensors", [own.get("name", "") for link in links for own in link.element.findall("sensor")]
    )
    joints = (joint for joint in world.walk("joint") if joint.element.get("type") != "fixed")
    jointed = [joint.scope.name for joint in joints if joint.top not in robots and joint.scope not in doors]
    yield from listed("The joints, which are fixed as they stand, of", jointed)
    cabins = [own.called for own in world.children if own.id and own.id.kind == "elevator"]
    yield from listed("The rides of elevators, for all levels lie side by side as one", cabins)
    moved = [actor.name for actor in world.walk("actor") if actor not in contents.people]
    yield from listed("The motion of actors that are no people", moved)
    for tag in ("population", "road"):
        yield from listed(f"Each <{tag}>", [own.get("name", tag) for own in world.element.findall(tag)])
    yield from listed(
        "The other worlds in the file", [w.get("name", "") for w in world.document.root.findall("world")][1:]
    )
    yield from listed(
        "Gazebo's settings", [f"<{tag}>" for tag in _SETTINGS if world.element.find(tag) is not None]
    )
