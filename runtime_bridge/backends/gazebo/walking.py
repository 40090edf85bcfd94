"""Keeps a pushed scenario going in the user's server, by that server's clock."""

from collections.abc import Mapping
from contextlib import closing

from geometry.pose import Pose
from kg_core.ids import Id
from runtime_bridge.backends.frames import in_scene, on_level
from runtime_bridge.backends.gazebo.push import Visit
from runtime_bridge.backends.gazebo.relay import Relay, pose_from
from runtime_bridge.backends.interface import Place
from runtime_bridge.episode.backdrop import Backdrop
from runtime_bridge.episode.stage import TICK_S
from runtime_bridge.scene import things
from runtime_bridge.scene.elements import Thing
from runtime_bridge.sdf.markup import name_of
from runtime_bridge.sdf.models import door_topic, stamped, thing_model


def walk(visit: Visit, backdrop: Backdrop, seconds: float) -> None:
    """The server has the scene of `backdrop`. Its own models that are not static count as robots."""
    scene = backdrop.stage.scene
    robots = [name for name, model in visit.models().items() if not (model.digest or model.is_static)]
    _drive_doors(visit, backdrop)
    with closing(Relay("listener", ("transport", "msgs"), {})) as listener:
        listener.call("listen", world=visit.world)
        start, _ = listener.call("latest", models=[])
        while backdrop.time < seconds:
            now, poses = listener.call("latest", models=robots)
            if now - start < backdrop.time + TICK_S:
                continue
            places = {name: on_level(scene, pose_from(numbers)) for name, numbers in poses.items()}
            before, rides = backdrop.places, dict[str, Place]()
            while backdrop.time + TICK_S <= now - start and backdrop.time < seconds:
                rides |= backdrop.step(places | rides)
            _show(visit, backdrop, before, {name: in_scene(scene, place) for name, place in rides.items()})


def _show(visit: Visit, backdrop: Backdrop, before: Mapping[Id, Place], rides: Mapping[str, Pose]) -> None:
    scene, places = backdrop.stage.scene, backdrop.places
    changed = {id_: in_scene(scene, place) for id_, place in places.items() if place != before.get(id_)}
    new = (thing_model(Thing(i, at, things.PERSON), at) for i, at in changed.items() if i not in before)
    moves = {name_of(id_): pose for id_, pose in changed.items() if id_ in before}
    visit.change([name_of(id_) for id_ in before if id_ not in places], map(stamped, new), {**moves, **rides})
    _drive_doors(visit, backdrop)


def _drive_doors(visit: Visit, backdrop: Backdrop) -> None:
    doors = (door for storey in backdrop.stage.scene.storeys for door in storey.doors)
    visit.publish({door_topic(door): (1 - backdrop.openness(door)) * door.joint.travel for door in doors})
