"""Keeps a pushed scenario going in the user's server, by that server's clock."""

from collections.abc import Mapping
from contextlib import closing

from geometry.pose import Pose
from kg_core.ids import Id
from runtime_bridge.backends.frames import in_scene, on_level
from runtime_bridge.backends.gazebo.push import Visit
from runtime_bridge.backends.gazebo.relay import Relay, pose_from
from runtime_bridge.backends.interface import Place
from runtime_bridge.episode.stage import TICK_S
from runtime_bridge.scene import things
from runtime_bridge.scene.elements import Thing
from runtime_bridge.sdf.extras import Extras
from runtime_bridge.sdf.markup import name_of
from runtime_bridge.sdf.models import door_topic, stamped, thing_model


def walk(visit: Visit, extras: Extras, seconds: float) -> None:
    """The server has the scene of `extras`. Its own models that are not static count as robots."""
    scene = extras.scene
    robots = [name for name, model in visit.models().items() if not (model.digest or model.is_static)]
    with closing(Relay("listener", ("transport", "msgs"), {})) as listener:
        listener.call("listen", world=visit.world)
        start, _ = listener.call("latest", models=[])
        while extras.time < seconds:
            now, poses = listener.call("latest", models=robots)
            if now - start < extras.time + TICK_S:
                continue
            places = {name: on_level(scene, pose_from(numbers)) for name, numbers in poses.items()}
            before, rides = extras.places, dict[str, Place]()
            while extras.time + TICK_S <= now - start and extras.time < seconds:
                rides |= extras.step(places | rides)
            _show(visit, extras, before, {name: in_scene(scene, place) for name, place in rides.items()})


def _show(visit: Visit, extras: Extras, before: Mapping[Id, Place], rides: Mapping[str, Pose]) -> None:
    scene, places = extras.stage.scene, extras.places
    changed = {id_: in_scene(scene, place) for id_, place in places.items() if place != before.get(id_)}
    new = (thing_model(Thing(i, at, things.PERSON), at) for i, at in changed.items() if i not in before)
    moves = {name_of(id_): pose for id_, pose in changed.items() if id_ in before}
    visit.change([name_of(id_) for id_ in before if id_ not in places], map(stamped, new), {**moves, **rides})
    doors = (door for storey in scene.storeys for door in storey.doors)
    visit.publish({door_topic(door): (1 - extras.openness(door)) * door.joint.travel for door in doors})
