import math
from collections import Counter

import networkx as nx
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from geometry.pose import Pose
from kg_core.view import View
from tests.reading import both_ways, pairs
from tests.strategies import angles, coordinates, floor_plans
from tests.support import model_of
from world_io.loading import open_world

SIDES = ["+x", "+y", "-x", "-y"]


@pytest.fixture(scope="module")
def hospital(corpus):
    return open_world(str(corpus / "arena/hospital_1")).model


def test_the_hospitals_doors_join_two_rooms_one_or_none(hospital):
    rooms = Counter(name for name, _ in pairs(hospital, "joins"))
    assert Counter(rooms[entry.name] for entry in hospital.layout.levels[0].doors) == {2: 12, 1: 1, 0: 6}
    assert rooms["main_hallway_entrance"] == 1


@pytest.mark.parametrize("mode", ["auto", "all"])
def test_the_hospitals_rooms_connect_to_its_two_hallways(hospital, mode):
    central = "reception exam_room_1 patient_ward pharmacy operating_room laboratory wc_pharmacy"
    assert pairs(hospital, "connects", mode) == both_ways(
        *(("central_hallway", name) for name in [*central.split(), "doctors_resting_room"]),
        *(("sub_hallway", name) for name in ("nurse_resting_room", "waiting_area", "wc_waiting")),
    )


def test_an_opening_between_the_hallways_makes_the_hospital_one(hospital):
    steps = nx.DiGraph(pairs(hospital, "leadsTo"))
    assert pairs(hospital, "opensTo") == both_ways(("central_hallway", "sub_hallway"))
    assert len(steps) == 13
    assert nx.is_strongly_connected(steps)


@pytest.mark.parametrize(("mode", "cabinets_room"), [("auto", "patient_ward"), ("all", "reception")])
def test_each_object_of_the_hospital_is_in_one_room(hospital, mode, cabinets_room):
    objects = {thing.name for thing in hospital.layout.levels[0].objects}
    held = [pair for pair in pairs(hospital, "contains", mode) if pair[1] in objects]
    assert len(held) == len({thing for _, thing in held}) == 143
    assert (cabinets_room, "ward_SM_MedicalCabinet_01a_2") in held


def test_a_stall_wall_narrows_one_door_of_the_hospital(hospital):
    narrowed = pairs(hospital, "clearWidth") - pairs(hospital, "openingWidth")
    assert narrowed == {("wc_waiting_door", "0.8")}


def test_the_rides_of_the_house_go_round_one_way(corpus):
    model = open_world(str(corpus / "arena/three_storied_residential")).model
    steps = {tuple(model.layout.level_of[name].id for name in pair) for pair in pairs(model, "leadsTo")}
    assert {step for step in steps if step[0] != step[1]} == {("1", "2"), ("2", "3"), ("3", "1")}
    assert nx.is_strongly_connected(nx.DiGraph(pairs(model, "leadsTo")))


def test_the_annex_is_reached_only_by_a_ride_on_its_own_level(corpus):
    model = open_world(str(corpus / "arena/mechanisms_elevator")).model
    reasons = View(model).derived
    steps = nx.DiGraph(pairs(model, "leadsTo"))
    assert nx.has_path(steps, "l0_lobby", "annex")
    for triple, (_, because) in reasons.items():
        if triple.predicate.value.endswith("leadsTo") and "elevator:elev_s" in because:
            steps.remove_edge(model.ids.id(triple.subject).name, model.ids.id(triple.object).name)
    assert not nx.has_path(steps, "l0_lobby", "annex")


def moved(data, motion, key=None):
    """The data of a world, carried by a pose. Headings are left alone: nothing derived here reads them."""
    if key == "door_side":
        return SIDES[(SIDES.index(data) + round(motion.yaw / (math.pi / 2))) % 4]
    if isinstance(data, dict):
        turned = (
            dict(zip("xy", moved([data["x"], data["y"]], motion, key), strict=True)) if "x" in data else {}
        )
        return {name: moved(value, motion, name) for name, value in data.items()} | turned
    if not isinstance(data, list):
        return data
    if (
        key in ("polygon", "path", "span", "pose", "position")
        and data
        and not isinstance(data[0], list | dict)
    ):
        return [*motion.apply((*data[:2], 0)).xy, *data[2:]]
    return [moved(item, motion, key) for item in data]


def derived(layout):
    model = model_of(layout)
    return set(View(model).derived), [
        round(d.clear_width, 4) for t in model.topology.values() for d in t.doorways
    ]


@settings(max_examples=25)
@given(floor_plans(cabins=False), coordinates, coordinates, angles)
def test_derived_facts_survive_moving_and_rotating_a_world(layout, x, y, yaw):
    assert derived(moved(layout, Pose(x, y, yaw=yaw))) == derived(layout)


@settings(max_examples=15)
@given(floor_plans(), coordinates, coordinates, st.integers(0, 3))
def test_rides_survive_quarter_turns(layout, x, y, quarters):
    assert derived(moved(layout, Pose(x, y, yaw=quarters * math.pi / 2))) == derived(layout)


@pytest.mark.parametrize(
    ("name", "yaw"),
    [
        ("hospital_1", 0.7),
        ("hospital_1", -2.1),
        ("demo", 1.0),
        ("three_storied_residential", math.pi / 2),
        ("mechanisms_elevator", -math.pi / 2),
    ],
)
def test_derived_facts_survive_moving_a_real_world(corpus, name, yaw):
    layout = yaml.load((corpus / "arena" / name / "world.yaml").read_bytes(), yaml.CSafeLoader)
    assert derived(moved(layout, Pose(1234.567, -89.1, yaw=yaw))) == derived(layout)
