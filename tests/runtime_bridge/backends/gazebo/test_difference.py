from xml.etree.ElementTree import fromstring

import pytest

from kg_core.view import View
from ontology.errors import UnmetRequestError
from runtime_bridge.backends.gazebo.push import by_name, difference, wanted_models
from runtime_bridge.robots.base import Robot
from runtime_bridge.scene import build_scene
from runtime_bridge.sdf import sdf_files
from tests.support import door, model_of, two_rooms

PLANE = '<model name="earth"><link><collision><geometry><plane/></geometry></collision></link></model>'


def furnished(**objects):
    return two_rooms(
        objects=[{"name": n, "model": model, "pose": pose} for n, (model, pose) in objects.items()]
    )


def serving(layout):
    return by_name(
        fromstring(sdf_files(View(model_of(layout)), robot=Robot())["world.sdf"]).iterfind("world/model")
    )


def work(layout, there):
    found = difference(wanted_models(build_scene(model_of(layout)), there), there)
    return {what: names for what, names in found._asdict().items() if names and what != "kept"}


def test_a_server_that_was_started_from_an_export_needs_nothing_and_keeps_its_robot():
    layout = furnished(p=("desk", [1, 1, 3.14159265]))
    assert work(layout, serving(layout)) == {}


def test_each_kind_of_change_touches_only_its_model():
    before = furnished(p=("desk", [1, 1]), q=("chair", [3, 3]), c=("chair", [6, 1]), d=("chair", [7, 1]))
    after = furnished(p=("table", [1, 1]), q=("chair", [3, 3, 0.1]), d=("chair", [7, 1]), e=("chair", [6, 3]))
    assert work(after, serving(before)) == {
        "added": ["obj:e"],
        "changed": ["obj:p"],
        "moved": ["obj:q"],
        "removed": ["obj:c"],
    }


def test_a_door_is_made_anew_since_it_is_welded_in_place():
    moved = two_rooms(doors=[door("ab", (4, 1), (4, 2))])
    assert work(moved, serving(two_rooms())) == {"changed": ["floor:0", "door:ab"]}


def test_a_server_with_a_ground_gets_no_second():
    assert work(two_rooms(), {})["added"] == ["worldgraph:ground", "floor:0", "door:ab"]
    assert work(two_rooms(), by_name([fromstring(PLANE)])) == {"added": ["floor:0", "door:ab"]}


def test_a_model_of_the_user_is_never_replaced():
    with pytest.raises(UnmetRequestError, match="of its own named door:ab"):
        work(two_rooms(), by_name([fromstring('<model name="door:ab"/>')]))


def test_a_free_thing_that_only_trembles_is_kept():
    layout = furnished(cup=("cup", [1, 1]), desk=("desk", [2, 2]))
    there = serving(layout)
    for name in ("obj:cup", "obj:desk"):
        there[name] = there[name]._replace(pose=there[name].pose._replace(roll=0.005))
    assert work(layout, there) == {"moved": ["obj:desk"]}
