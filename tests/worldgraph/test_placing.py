import json
import math
import pickle
import shutil
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import worldgraph
from benchmarks.placement import drift, placing
from benchmarks.placement_cases import Case, box, claim, feasible, table_top
from tests.support import door, room, two_rooms, world, write_world

USES = '<> wg:uses "core@2", "placement@1", "social@1" .\n'
FIXED = [
    {"name": "table", "model": "table", "pose": [2, 2]},
    {"name": "rack", "model": "shelf", "pose": [0.25, 1]},
    {"name": "bin", "model": "tote", "pose": [3.4, 0.5]},
]


def wish(name, model=None, room="a"):
    return f'room:{room} wg:contains obj:{name} . obj:{name} wg:placed false ; wg:model "{model or name}" .\n'


def folder(path, turtle, objects=FIXED):
    return write_world(path / "w", two_rooms(objects=objects), USES + turtle)


def contents(path):
    return {file: file.read_bytes() for file in path.rglob("*") if file.is_file()}


def codes(path):
    return [finding.code for finding in worldgraph.open(path).check()]


RELATIONS = [
    ("cup", "On", "obj:table", "wg:margin 0.2"),
    ("cup", "On", "obj:rack", 'wg:surface "shelf_2"'),
    ("cup", "In", "obj:bin", ""),
    ("chair", "NextTo", "obj:table", 'wg:side "left" ; wg:gap 0.1'),
    ("chair", "NotNextTo", "obj:rack", 'wg:side "east"'),
    ("chair", "AlignWith", "obj:table", 'wg:axis "x" ; wg:offset -0.1'),
    ("chair", "AtPosition", "", "wg:atX 1 ; wg:atY 3.4"),
    ("chair", "WithinBox", "", "wg:minY 3.2 ; wg:maxX 1"),
    ("chair", "WithinRing", "", "wg:centreX 0 ; wg:centreY 4 ; wg:minRadius 0.6 ; wg:maxRadius 0.8"),
    ("chair", "Rotation", "obj:table", "wg:yawDegrees 30"),
    ("book", "Rotation", "", "wg:rollDegrees 90"),
    ("chair", "InCorner", "", 'wg:corner "north_west"'),
    ("ceiling_light", "InCentre", "", ""),
    ("chair", "AgainstWall", "", 'wg:wall "north"'),
    ("chair", "Facing", "door:ab", ""),
    ("chair", "Adjacent", "obj:table", "wg:dist 0.1"),
    ("chair", "MinClearance", "obj:rack", "wg:min 2.5"),
    ("plant", "KeepClear", "", "wg:min 0.4"),
    ("chair", "Around", "obj:p obj:q", "wg:dist 0.2"),
    ("chair", "Row", "obj:p obj:q", "wg:gap 0.1"),
    ("chair", "Grid", "obj:p obj:q", "wg:columns 2 ; wg:rowGap 0.2"),
]


def stated(kind, others, params):
    return f"con:c a wg:{kind} ; wg:scope ( obj:it {others} ) ; {params} .\n"


@pytest.mark.parametrize(("model", "kind", "others", "params"), RELATIONS)
def test_what_place_solves_passes_check(tmp_path, model, kind, others, params):
    group = wish("p", "stool") + wish("q", "stool") if "obj:p" in others else ""
    opened = worldgraph.open(folder(tmp_path, wish("it", model) + group + stated(kind, others, params)))
    opened.place()
    assert list(opened.check()) == []


@pytest.mark.parametrize(("model", "kind", "others", "params"), RELATIONS)
def test_check_finds_each_relation_broken_by_a_wrong_pose(tmp_path, model, kind, others, params):
    poses = {"it": [0.9, 0.9, 3], "p": [1, 3], "q": [3, 3]}
    objects = [*FIXED, *({"name": name, "model": model, "pose": pose} for name, pose in poses.items())]
    assert "broken-constraint" in codes(folder(tmp_path, stated(kind, others, params), objects))


def test_check_finds_a_wardrobe_that_faces_the_wall_unreachable(tmp_path):
    def found(yaw):
        wardrobe = {"name": "it", "model": "wardrobe", "pose": [0.35, 2, yaw]}
        return codes(folder(tmp_path, stated("Reachable", "", ""), [wardrobe]))

    assert (found(0), found(math.pi)) == ([], ["broken-constraint"])


def test_furniture_may_not_cut_a_door_off(tmp_path):
    doors = [door("west", (0, 0.3), (0, 1.2)), door("east", (6, 0.3), (6, 1.2))]
    turtle = USES + wish("it", "bench") + stated("AtPosition", "", "wg:atX 3 ; wg:atY 0.85")
    turtle += "con:r a wg:Rotation ; wg:scope ( obj:it ) ; wg:yawDegrees 0 ."
    path = write_world(tmp_path, world({"zones": [room("a", 0, 0, 6, 1.7)], "doors": doors}), turtle)
    with pytest.raises(worldgraph.UnmetRequestError) as failure:
        worldgraph.open(path).place()
    assert (failure.value.passes["reachable"], failure.value.passes["object-in-wall"]) == (0, 4)


def test_placing_in_place_carries_the_assets_and_keeps_the_comments(tmp_path, cli):
    path = folder(tmp_path, "# my note\n" + wish("chair") + wish("desk", room="b"))
    result = json.loads(cli("place", path, "--format", "json").out)
    assert (result["world"], result["unmet"], result["objects"]["desk"]["x"] > 4) == (str(path), [], True)
    assert (path / "assets/Common/Object/desk/desk.sdf").exists()
    assert "# my note" in (path / "kg.ttl.bak").read_text()
    assert cli("check", path, "--strict").status == 0


def test_a_failure_changes_nothing_and_says_what_conflicts(tmp_path, cli):
    far = "con:far a wg:MinClearance ; wg:scope ( obj:it obj:table ) ; wg:min 1 ."
    path = folder(tmp_path, wish("it", "cup") + stated("On", "obj:table", "") + far)
    before, run = contents(path), cli("place", path, "--image", tmp_path / "best.png", "--format", "json")
    result = json.loads(run.out)
    assert (run.status, contents(path), result["passes"]["search"]) == (1, before, 0)
    assert all(name in result["unmet"][0] for name in ("obj:it", "con:c", "con:far"))
    assert (tmp_path / "best.png").read_bytes().startswith(b"\x89PNG")


def test_a_pool_is_distinct_varies_object_sets_and_repeats_with_its_seed(tmp_path):
    path = folder(tmp_path, 'obj:it wg:placed false ; wg:oneOf "cup", "bowl" ; wg:onTop obj:table .')
    first, second = ([layout.objects["it"] for layout in worldgraph.open(path).place(count=20)] for _ in "12")
    assert (len(set(first)), {each.model for each in first}, first) == (20, {"cup", "bowl"}, second)


def test_a_pool_is_written_as_worlds(tmp_path, cli):
    cli("place", folder(tmp_path, wish("chair")), "--count", 2, "-o", tmp_path / "pool")
    assert [codes(tmp_path / "pool" / f"layout_{n}") for n in (1, 2)] == [[], []]


def test_a_pinned_object_gives_a_pool_only_with_jitter(tmp_path):
    pinned = wish("it", "chair") + stated("AtPosition", "", "wg:atX 1 ; wg:atY 3.4")
    pinned += "con:r a wg:Rotation ; wg:scope ( obj:it ) ; wg:yawDegrees 0 ."
    with pytest.raises(worldgraph.UnmetRequestError, match="Only 1 of 5"):
        worldgraph.open(folder(tmp_path, pinned)).place(count=5)
    pool = worldgraph.open(folder(tmp_path, pinned + "obj:it wg:jitter 0.1 .")).place(count=5)
    assert 0.01 < max(abs(layout.objects["it"].x - 1) for layout in pool) <= 0.11


def test_placing_a_room_again_moves_what_is_carried_and_no_anchor(tmp_path):
    cup = {"name": "cup", "model": "cup", "pose": {"x": 2, "y": 2, "z": 0.75}}
    opened = worldgraph.open(folder(tmp_path, "con:c a wg:IsAnchor ; wg:scope ( obj:rack ) .", [*FIXED, cup]))
    assert set(opened.place("room:a")[0].objects) == {"table", "bin", "cup"}
    opened.add("obj:cup", "on_top", "obj:table")
    assert list(opened.check()) == []


def test_a_relation_between_rooms_is_met(tmp_path):
    turtle = wish("it", "desk") + wish("p", "desk", room="b") + stated("MinClearance", "obj:p", "wg:min 3")
    opened = worldgraph.open(folder(tmp_path, turtle, []))
    opened.place()
    assert list(opened.check()) == []


def test_a_broken_soft_constraint_is_reported_as_unmet(tmp_path):
    path = folder(
        tmp_path, wish("it", "chair") + stated("MinClearance", "obj:table", "wg:min 9 ; wg:hard false")
    )
    [sentence] = worldgraph.open(path).place()[0].unmet
    assert "con:c" in sentence


def test_an_arena_world_stays_one(tmp_path, cli):
    graph = {
        "format": "arena-kg/1",
        "uses": ["core@2"],
        "entities": [
            {"id": "obj:it", "props": {"placed": False, "label": "Dining Chair"}},
            {"id": "obj:table"},
        ],
        "facts": [{"subject": "obj:it", "verb": "beside", "object": "obj:table"}],
    }
    path = write_world(tmp_path, two_rooms(objects=FIXED), files={"kg.yaml": graph})
    assert (cli("place", path).status, codes(path), (path / "kg.ttl").exists()) == (0, [], False)
    assert "placed" not in (path / "kg.yaml").read_text()


@pytest.mark.parametrize(
    ("turtle", "words"),
    [
        (wish("it", "qzx"), "size is unknown"),
        ('obj:it wg:placed false ; wg:model "cup" .', "is in no room"),
        (wish("it", "cup") + stated("On", "obj:rack", 'wg:surface "shelf2"'), "shelf_2"),
        (wish("it", "cup") + stated("NextTo", "obj:rack", 'wg:side "up"'), "'side'"),
        (wish("it", "cup") + stated("Nextto", "obj:rack", ""), "wg:NextTo"),
        (wish("it", "cup") + stated("Rotation", "", ""), "yaw_degrees"),
        (wish("it", "cup") + stated("IsAnchor", "", ""), "anchor"),
    ],
)
def test_an_unusable_request_says_why(tmp_path, cli, turtle, words):
    run = cli("place", folder(tmp_path, turtle))
    assert (run.status, words in run.err) == (2, True)


def test_a_room_of_a_real_world_is_placed_again_without_new_findings(tmp_path, corpus):
    opened = worldgraph.open(shutil.copytree(corpus / "arena" / "hospital_1", tmp_path / "w"))
    before = {(finding.code, finding.entity) for finding in opened.check()}
    [row] = opened.query('SELECT ?n { ?o wg:category "hospital_bed" ; wg:name ?n } ORDER BY ?n LIMIT 1')
    assert row["n"] in opened.place(row["n"])[0].objects
    assert {(finding.code, finding.entity) for finding in opened.check()} <= before


@settings(max_examples=3)
@given(st.integers(0, 1000))
def test_a_problem_made_from_a_known_layout_is_solved(seed):
    assert placing(feasible(0.2, Random(seed)))()


def test_a_laid_table_stays_as_it_is_in_mujoco():
    assert drift(placing(table_top())()[0]) < 0.01


def test_a_failure_keeps_its_details_on_the_way_from_a_worker_process(tmp_path):
    turtle = wish("it", "bed") + stated("AtPosition", "", "wg:atX 2 ; wg:atY 2")
    with pytest.raises(worldgraph.UnmetRequestError) as failure:
        worldgraph.open(folder(tmp_path, turtle)).place()
    copy = pickle.loads(pickle.dumps(failure.value))
    assert (str(copy), vars(copy)) == (str(failure.value), vars(failure.value))
    assert sorted(vars(copy)) == ["attempts", "conflicts", "image", "passes"]


def test_what_stands_by_a_hinged_door_is_clear_of_its_leaf():
    doors = [{"name": "way", "span": [(0, 1.9), (0, 1)], "kind": "hinged"}]
    beside = claim("within_box", "crate.1", min_x=0.4, max_x=0.6, min_y=1.9, max_y=2.5)
    pool = placing(Case(box(4, 4), doors, ["crate.1"], [beside]))(count=5)
    assert max(map(drift, pool)) < 0.002
