import pytest

from kg_core.view import View
from tests.reading import both_ways, fact, kg_yaml, pairs
from tests.support import door, model_of, room, two_rooms, world

A, B, AB = room("a", 0, 0, 4, 4), room("b", 4, 0, 4, 4), door("d", (4, 1.5), (4, 2.5))
OPEN_A, OPEN_B = A | {"walls": False}, B | {"walls": False}
DESK = {"name": "desk", "model": "Desk", "pose": [1, 1]}


def plan(*zones, doors=(), **lists):
    return model_of(world({"zones": list(zones), "doors": list(doors), **lists}))


def bare(name, *box):
    return room(name, *box, walls=False)


def holders(model, thing, mode="auto"):
    return "".join(sorted(holder for holder, held in pairs(model, "contains", mode) if held == thing))


@pytest.mark.parametrize(
    ("key", "keys", "expected"),
    [
        ("objects", DESK, "a"),
        ("objects", DESK | {"pose": [4, 1]}, "ab"),
        ("objects", DESK | {"pose": [-0.0005, 1]}, "a"),
        ("objects", DESK | {"pose": [-0.002, 1]}, ""),
        ("humans", DESK, ""),
        ("elevators", {"position": [6, 2]}, "0b"),
        ("lights", {"fixture": "bulb", "lumens": 1, "attach": "desk", "offset": [4, 0]}, "b"),
        ("lights", {"fixture": "bulb", "lumens": 1, "frame": "base"}, ""),
        ("lights", {"fixture": "sun", "lux": 1, "pose": [0, 0, 1]}, ""),
        ("sounds", {"asset_id": "hum", "position": [5, 1]}, "b"),
        ("sounds", {"asset_id": "hum", "attach": "desk", "offset": [4, 0]}, "a"),
        ("doors", {"span": [[4.3, 1], [4.3, 2]]}, "ab"),
        ("doors", {"span": [[4.4, 1], [4.4, 2]]}, ""),
        ("doors", {"span": [[0, 1], [0, 2]]}, "a"),
    ],
)
def test_a_thing_is_in_every_zone_that_covers_its_position(key, keys, expected):
    model = model_of(two_rooms(**{"objects": [DESK], key: [keys | {"name": "e"}]}))
    assert holders(model, "e") == expected


def test_levels_share_coordinates_but_not_contents():
    model = model_of(
        world({"zones": [A], "objects": [DESK]}, {"zones": [room("b", 0, 0, 4, 4), {"name": "c"}]})
    )
    assert pairs(model, "contains") == {("0", "a"), ("1", "b"), ("1", "c"), ("a", "desk")}


@pytest.mark.parametrize(
    ("zones", "entry", "connected"),
    [
        pytest.param([A, B], AB, ["ab"], id="plain"),
        pytest.param([A, room("b", 4.25, 0, 4, 4)], AB, ["ab"], id="gap"),
        pytest.param([A, room("b", 4.5, 0, 4, 4)], door("d", (4.25, 1), (4.25, 2)), ["ab"], id="door-in-gap"),
        pytest.param([A, room("b", 4.5, 0, 4, 4)], AB, [], id="too-far"),
        pytest.param([A, B], door("d", (4.2, 1), (4.2, 2)), ["ab"], id="off-wall"),
        pytest.param([A, B], door("d", (4, 1), (4, 1.3)), ["ab"], id="narrow"),
        pytest.param([A, B], door("d", (2, 1), (2, 2)), [], id="deep-inside"),
        pytest.param([A, B], door("d", (3.5, 0), (4.5, 0)), [], id="outer-wall"),
        pytest.param([A, B, room("c", 0, 0, 4, 4)], AB, ["ab", "cb"], id="repeated"),
        pytest.param([A, B, bare("w", 0, 0, 8, 4)], AB, ["ab"], id="wing"),
        pytest.param([A, bare("h", -4, -4, 12, 12)], AB, ["ah"], id="nested"),
        pytest.param([bare("a", 0, 0, 4.1, 4), bare("b", 3.9, 0, 4, 4)], AB, ["ab"], id="overlapping"),
        pytest.param([A, room("b", 4, 0, 4, 2), room("c", 4, 2, 4, 2)], AB, ["ab", "ac"], id="t-junction"),
        pytest.param([A, room("b", 4, 0, 4, 2.4), room("c", 4, 2.4, 4, 1.6)], AB, ["ab"], id="overhang"),
    ],
)
def test_a_door_connects_what_lies_on_its_two_sides(zones, entry, connected):
    model = plan(*zones, doors=[entry])
    assert pairs(model, "connects") == both_ways(*connected)
    assert pairs(model, "leadsTo") >= both_ways(*connected)


def test_an_outer_door_joins_its_one_room():
    assert pairs(plan(A, doors=[AB]), "joins") == {("d", "a")}


def test_each_door_of_a_connection_has_a_statement_each_way():
    model = plan(A, B, doors=[AB, door("e", (4, 3), (4, 3.9))])
    assert sorted(name for _, name in pairs(model, "door")) == ["d", "d", "e", "e"]


@pytest.mark.parametrize(
    ("zones", "walls", "clear"),
    [
        ([A, B], [], "1"),
        ([A, B], [{"path": [[4, 2.2], [6, 2.2]]}], "0.7"),
        ([A, B], [{"path": [[4.25, 2.2], [6, 2.2]]}], "1"),
        ([A, room("b", 4.05, 0, 4, 4)], [], "0"),
        ([A, room("b", 4.25, 0, 4, 4)], [], "0"),
    ],
)
def test_clear_width_is_the_widest_stretch_that_walls_leave(zones, walls, clear):
    model = plan(*zones, doors=[AB], walls=walls)
    assert pairs(model, "clearWidth") == {("d", clear)}
    assert pairs(model, "leadsTo") == both_ways("ab")


def parted(gap):
    return [{"path": [[4, gap], [4, 4]]}]


@pytest.mark.parametrize(
    ("zones", "lists", "adjacent", "opens"),
    [
        pytest.param([A, B], {}, ["ab"], [], id="wall"),
        pytest.param([OPEN_A, B], {}, ["ab"], [], id="one-wall"),
        pytest.param(
            [A | {"walls": {"open_to": ["b"]}}, B | {"walls": {"open_to": ["a"]}}],
            {},
            ["ab"],
            ["ab"],
            id="open-to",
        ),
        pytest.param([OPEN_A, bare("b", 4.05, 0, 4, 4)], {}, ["ab"], ["ab"], id="gap"),
        pytest.param([OPEN_A, bare("b", 4.5, 0, 4, 4)], {}, [], [], id="too-far"),
        pytest.param([OPEN_A, bare("b", 4, 4, 4, 4)], {}, [], [], id="corners"),
        pytest.param(
            [OPEN_A, {"name": "b", "polygon": [[4, 2], [6, 0], [8, 2], [6, 4]]}], {}, [], [], id="tip"
        ),
        pytest.param([OPEN_A, OPEN_B], {"walls": parted(0.6)}, ["ab"], ["ab"], id="wide-enough"),
        pytest.param([OPEN_A, OPEN_B], {"walls": parted(0.5)}, ["ab"], [], id="too-narrow"),
        pytest.param([A, B], {"doors": [AB]}, ["ab"], [], id="door"),
        pytest.param([A, bare("b", 1, 1, 2, 2)], {}, ["ab"], ["ab"], id="nested"),
        pytest.param([A, room("b", 1, 1, 2, 2)], {}, ["ab"], [], id="walled-booth"),
        pytest.param([A, bare("b", 0, 0, 2, 2)], {}, ["ab"], ["ab"], id="nook"),
        pytest.param([OPEN_A, bare("b", 3, 0, 4, 4)], {}, ["ab"], ["ab"], id="overlapping"),
        pytest.param(
            [A, room("b", 4, 0, 4, 2), room("c", 4, 2, 4, 2)], {}, ["ab", "ac", "bc"], [], id="t-junction"
        ),
    ],
)
def test_zones_that_meet_are_adjacent_and_open_where_nothing_stands(zones, lists, adjacent, opens):
    model = plan(*zones, **lists)
    assert (pairs(model, "adjacentTo"), pairs(model, "opensTo")) == (both_ways(*adjacent), both_ways(*opens))


def shaft(position=(2, -1), **keys):
    cabin = {"position": list(position), "door_side": "+y"}
    return model_of(
        world(
            {"zones": [A], "elevators": [{"name": "up", "destinations": ["top"], **cabin, **keys}]},
            {"zones": [room("b", 0, 0, 4, 4)], "elevators": [{"name": "top", **cabin}]},
        )
    )


@pytest.mark.parametrize("position", [(2, -1), (2, -1.2), (2, 1), (2, 3)])
def test_a_ride_leads_one_way_from_landing_to_landing(position):
    model = shaft(position)
    assert (pairs(model, "connectsFloor"), pairs(model, "leadsTo")) == ({("up", "top")}, {("a", "b")})


@pytest.mark.parametrize("keys", [{"accept_outside_calls": False}, {"door_side": "-y"}])
def test_a_cabin_that_cannot_be_boarded_leads_nowhere(keys):
    assert pairs(shaft(**keys), "leadsTo") == set()


def misstated():
    facts = [
        fact("room:b", "contains", "obj:desk"),
        fact("room:b", "contains", "obj:wish"),
        fact("room:a", "connects", "room:c", params={"door": "door:d"}),
        fact("room:c", "contains", "door:d", source="derived"),
        fact("room:a", "left_of", "room:b"),
    ]
    level = {"zones": [A, B, room("c", 9, 0, 4, 4)], "doors": [AB], "objects": [DESK]}
    wish = {"id": "obj:wish", "props": {"placed": False}}
    return model_of(world(level), files=kg_yaml(entities=[wish], facts=facts))


@pytest.mark.parametrize(
    ("mode", "desk", "doors", "connects"),
    [
        ("auto", "b", "ab", both_ways("ac")),
        ("all", "a", "ab", both_ways("ab")),
        ("off", "b", "", {("a", "c")}),
    ],
)
def test_the_mode_says_whether_stated_facts_or_geometry_win(mode, desk, doors, connects):
    model = misstated()
    assert (holders(model, "desk", mode), holders(model, "d", mode)) == (desk, doors)
    assert pairs(model, "connects", mode) == connects
    assert (holders(model, "wish", mode), pairs(model, "leftOf", mode)) == ("b", {("a", "b")})


def test_a_stated_membership_of_a_cabin_replaces_its_floors_too():
    model = model_of(
        two_rooms(elevators=[{"name": "e", "position": [2, 2]}]), "room:b wg:contains elevator:e ."
    )
    assert holders(model, "e") == "b"


def test_a_stated_membership_of_a_door_leaves_its_connection():
    model = model_of(two_rooms(), "room:a wg:contains door:ab .")
    assert (holders(model, "ab"), pairs(model, "connects")) == ("a", both_ways("ab"))


def test_a_derived_fact_has_its_rule_and_its_reason():
    assert ("door-sides", "they lie on opposite sides of door:ab") in View(
        model_of(two_rooms())
    ).derived.values()
