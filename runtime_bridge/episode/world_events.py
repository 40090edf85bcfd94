"""Changes to a running world. Each returns what happened once it has, or raises why it could not."""

import math
from collections.abc import Mapping, Sequence
from typing import TypeVar

import numpy as np
import shapely

from geometry.layout.coordinates import PoseOrPlace
from geometry.layout.level import Area
from geometry.layout.record import Record
from geometry.layout.scalars import Scalar, as_text
from geometry.layout.settle import point_in
from geometry.layout.things import Object
from geometry.pose import Pose
from kg_core.findings import Finding
from kg_core.scenario.document import ScenarioHuman
from ontology.errors import UnmetRequestError, WorldgraphError
from ontology.spelling import did_you_mean, spelling_or_choices
from runtime_bridge.backends.interface import Place
from runtime_bridge.episode.episode import Episode
from runtime_bridge.episode.starts import discs, standing_room
from runtime_bridge.state import Teleport
from world_io.yaml_files.validation import validate

Where = str | Sequence[float]
"""A pose in one of the forms of `world.yaml`, or the name of a zone, a door or an elevator."""
STRONGEST_WIND_M_S = 50.0
FURTHEST_M = 2.0
"""From any floor."""

R = TypeVar("R", bound=Record)


class _Posed(Record):
    pose: PoseOrPlace


def spawn(episode: Episode, name: str, model: str, pose: Where, level: str | None) -> str:
    place = _place(episode, pose, level, None)
    thing = _read(Object, {"name": name, "model": model, "pose": [0, 0]}).replace(pose=place.pose)
    _require_new(episode, thing.name)
    _require_room(episode, thing, place.level)
    episode.scenery.spawn(place.level, thing)
    return f"Spawned {thing.name} {_at(episode, _object_place(episode, thing.name))}."


def spawn_human(
    episode: Episode, name: str, pose: Where, level: str | None, keys: Mapping[str, object]
) -> str:
    place = _place(episode, pose, level, None)
    written = {"name": name, "model": "arenian", "pose": [0, 0], **keys, "spawn_delay": 0}
    human = _read(ScenarioHuman, written).replace(
        pose=place.pose, level=episode.stage.layout.levels[place.level].id
    )
    _require_new(episode, human.name)
    episode.crowd.spawn(human)
    return f"Spawned {human.name} {_at(episode, _person_place(episode, human.name))}."


def remove(episode: Episode, name: str) -> str:
    if name in episode.runners:
        raise UnmetRequestError(f"'{name}' is a robot, and stays for its verdict.")
    if name in episode.people.rows:
        episode.crowd.remove(name)
    else:
        id_ = episode.scenery.id_of(_known_object(episode, name))
        episode.scenery.remove(name)
        if episode.backend.locate(id_):
            raise UnmetRequestError(f"The simulator still has '{name}'.")
    return f"Removed {name}."


def teleport(episode: Episode, name: str, pose: Where, level: str | None) -> str:
    """Without a level, it stays on its own."""
    if name in episode.runners:
        found = _move_robot(episode, name, _place(episode, pose, level, episode.runners[name].place.level))
    elif name in episode.people.rows:
        place = _place(episode, pose, level, _person_place(episode, name).level)
        _require_no_robot(episode, name, place)
        episode.crowd.teleport(Teleport(name, place.level, place.pose.xy), by_elevator=False)
        episode.tracks.jump(name)
        found = _person_place(episode, name)
    else:
        own, thing = episode.scenery.objects[_known_object(episode, name)]
        place = _place(episode, pose, level, own)
        _require_room(episode, thing.replace(pose=place.pose), place.level)
        episode.scenery.teleport(name, place)
        found = _object_place(episode, name)
    return f"Teleported {name}. It is {_at(episode, found)}."


def set_field(episode: Episode, entity: str, field: str, value: Scalar) -> str:
    if not isinstance(value, str | int | float):
        raise WorldgraphError(f"A field takes a word, a number, true or false; found {value!r}.")
    episode.mechanisms.set(entity, field, value)
    reads = as_text(episode.mechanisms.get(entity, field))
    return f"Set {entity}.{field} to {as_text(value)}. It now reads {reads}."


def set_wind(episode: Episode, velocity: Sequence[float]) -> str:
    match _plain(velocity):
        case [int() | float() as x, int() | float() as y] if math.hypot(x, y) <= STRONGEST_WIND_M_S:
            episode.backend.set_wind((x, y, 0.0))
            return f"The wind blows at {x:g},{y:g} m/s."
    raise WorldgraphError(f"Wind is [x, y], of at most {STRONGEST_WIND_M_S:g} m/s; found {velocity!r}.")


def _move_robot(episode: Episode, name: str, place: Place) -> Place:
    runner, bodies = episode.runners[name], zip(episode.agents.names, discs(episode.agents), strict=True)
    others = [shape for other, (level, shape) in bodies if level == place.level and other != name]
    room = standing_room(episode.scenery.terrains[place.level], runner.robot.radius, others)
    if not room.is_free(place.pose.xy):
        raise UnmetRequestError(f"There is no room for '{name}' {_at(episode, place)}.")
    if not episode.move_robot(name, Place(place.level, Pose(*place.pose.xy, yaw=place.pose.yaw))):
        raise UnmetRequestError(f"The simulator did not move '{name}'.")
    return runner.place


def _plain(value: object) -> object:
    return np.asarray(value).tolist() if isinstance(value, np.ndarray | tuple) else value


def _read(record: type[R], data: Mapping[str, object]) -> R:
    findings: list[Finding] = []
    if (found := validate(record, {key: _plain(value) for key, value in data.items()}, "", findings)) is None:
        raise WorldgraphError(" ".join(finding.message for finding in findings))
    return found


def _place(episode: Episode, written: Where, level: str | None, own: int | None) -> Place:
    pose, layout, levels = _read(_Posed, {"pose": written}).pose, episode.stage.layout, episode.stage.levels
    if pose.place:
        areas = {name: entry for name, entry in layout.entries.items() if isinstance(entry, Area)}
        if pose.place not in areas:
            raise WorldgraphError(
                f"There is no zone, door or elevator '{pose.place}'.{did_you_mean(pose.place, areas)}"
            )
        return Place(levels[layout.level_of[pose.place].id], Pose(*point_in(areas[pose.place]).xy))
    if level is not None and str(level) not in levels:
        raise WorldgraphError(f"There is no level '{level}'.{spelling_or_choices(str(level), levels)}")
    if level is None and own is None and len(levels) > 1:
        raise WorldgraphError(f"Say on which level: {', '.join(levels)}.")
    place = Place((own or 0) if level is None else levels[str(level)], pose)
    if episode.scenery.terrains[place.level].shell.distance_to_floor(pose.xy) > FURTHEST_M:
        raise UnmetRequestError(f"There is no floor {_at(episode, place)}.")
    return place


def _require_new(episode: Episode, name: str) -> None:
    built = isinstance(episode.stage.layout.entries.get(name), Area)
    if built or name in episode.scenery.objects or name in episode.runners or episode.crowd.has(name):
        raise UnmetRequestError(f"The name '{name}' is taken.")


def _require_room(episode: Episode, thing: Object, level: int) -> None:
    """People step aside. A robot would be thrown."""
    if (body := episode.scenery.body_of(thing)) is None:
        raise UnmetRequestError(
            f"The model '{thing.model}' is not found, and its name does not tell its size."
        )
    for name, runner in episode.runners.items():
        gap = body.footprint.distance(shapely.Point(runner.place.pose.xy)) - runner.robot.radius
        if (
            runner.place.level == level
            and gap < 0
            and body.is_obstacle
            and body.heights[0] < runner.robot.height
        ):
            raise UnmetRequestError(f"'{thing.name}' would stand in the robot '{name}'.")


def _require_no_robot(episode: Episode, person: str, place: Place) -> None:
    radius = episode.people.radius[episode.people.rows[person]]
    for name, runner in episode.runners.items():
        level, pose = runner.place
        if level == place.level and math.dist(pose.xy, place.pose.xy) < radius + runner.robot.radius:
            raise UnmetRequestError(f"'{person}' would stand in the robot '{name}'.")


def _known_object(episode: Episode, name: str) -> str:
    if name not in episode.scenery.objects:
        hint = did_you_mean(str(name), [*episode.scenery.objects, *episode.agents.names])
        raise UnmetRequestError(f"No object, person or robot named '{name}' is there.{hint}")
    return name


def _object_place(episode: Episode, name: str) -> Place:
    if (place := episode.backend.locate(episode.scenery.id_of(name))) is None:
        raise UnmetRequestError(f"The simulator does not have '{name}'.")
    return place


def _person_place(episode: Episode, name: str) -> Place:
    people = episode.crowd.agents
    if (row := people.rows.get(name)) is None:
        raise UnmetRequestError(f"'{name}' has not appeared yet.")
    return Place(int(people.level[row]), people.pose(row))


def _at(episode: Episode, place: Place) -> str:
    x, y = (round(value, 2) + 0.0 for value in place.pose.xy)
    return f"at {x:g},{y:g} on level {episode.stage.layout.levels[place.level].id}"
