import pytest

from geometry.layout.semantics import PlateSettings, settings
from kg_core.findings import InvalidWorldError
from tests.reading import both_ways, fact, kg_yaml, pairs
from tests.support import door, room, two_rooms, world, write_world
from world_io.arena.world_yaml import dump_world
from world_io.disk.limits import MAX_LINK_DEPTH
from world_io.loading import open_world

DESK = {"name": "desk", "model": "Desk", "pose": "a"}


def cabin(name, *destinations):
    return {"name": name, "position": [2, 2], "destinations": list(destinations)}


def link(prefix="", level=None, source="./floor"):
    return {"from": source, "prefix": prefix, "id": level}


@pytest.fixture
def tower(tmp_path):
    """Opens a world of `links` to the world `floor`."""

    def build(floor, *links, floor_turtle=None, floor_files=None, turtle=None, **keys):
        write_world(tmp_path / "floor", floor, floor_turtle, floor_files)
        return open_world(str(write_world(tmp_path, world(*links, **keys), turtle)))

    return build


def test_a_linked_level_keeps_the_id_and_the_defaults_of_its_source(tower):
    floor = world({"id": "g", "zones": [room("a", 0, 0, 4, 4)]}, defaults={"floor": "Oak"})
    (level,) = tower(floor, link(), defaults={"floor": "Tile"}).model.layout.levels
    assert (level.id, level.zones[0].floor.written()) == ("g", "Oak")


def test_links_are_written_as_links(tower):
    document = tower(two_rooms(), link("f_", 3, "./floor:0")).document
    assert dump_world(document).decode().endswith("- {id: '3', from: './floor:0', prefix: f_}\n")


def test_a_prefix_goes_before_every_name_and_every_reference(tower):
    plate = {"preset": "pressure_plate", "params": {"drives": 101}}
    human = {
        **DESK,
        "name": "kim",
        "semantic_alias": {"s": "night"},
        "waypoints": [{"zone": "b", "level": "0"}],
    }
    floor = two_rooms(
        zones=[room("a", 0, 0, 4, 4, walls={"open_to": ["b"]}), room("b", 4, 0, 4, 4)],
        doors=[door(101, (4, 1), (4, 2), semantics=[plate])],
        objects=[DESK],
        humans=[human],
        sounds=[{"name": "hum", "asset_id": "hum", "attach": "desk"}],
        microphones=[{"zone": "a", "placement": "desk", "position": [1, 1]}],
    )
    layout = tower(floor | {"schedules": [{"name": "night"}]}, link("e_", 1), link("f_", 2)).model.layout
    entries = layout.entries
    assert [
        *entries["f_a"].walls.open_to,
        settings(entries["f_101"].semantics, PlateSettings).drives,
        entries["f_desk"].pose.place,
        entries["f_hum"].attach,
        layout.levels[1].microphones[0].zone,
        entries[entries["f_kim"].semantic_alias["s"]].name,
        entries["f_kim"].waypoints[0].written(),
    ] == ["f_b", "f_101", "f_a", "f_desk", "f_a", "f_night", {"zone": "f_b", "level": "2"}]


@pytest.mark.parametrize(("count", "rides"), [(1, []), (2, ["01", "10"]), (3, ["01", "12", "20"])])
def test_cabins_that_lose_their_destinations_form_a_ring(tower, count, rides):
    floor = two_rooms(elevators=[cabin("lift", "elsewhere")])
    model = tower(floor, *(link(str(n), n) for n in range(count))).model
    assert pairs(model, "connectsFloor") == {(f"{a}lift", f"{b}lift") for a, b in rides}
    assert [finding.code for finding in model.findings] == ["dropped-destination"] * count


def test_a_level_with_two_idle_cabins_stays_out_of_the_ring(tower):
    floor = world(
        {"elevators": [cabin("a")]}, {"elevators": [cabin("b"), cabin("c")]}, {"elevators": [cabin("d")]}
    )
    model = tower(floor, *(link(source=f"./floor:{n}") for n in range(3))).model
    assert pairs(model, "connectsFloor") == both_ways("ad")
    assert ["b, c" in finding.message for finding in model.findings] == [True]


def test_a_ride_between_two_linked_levels_follows_their_prefixes(tower):
    floor = world({"elevators": [cabin("a", "b")]}, {"elevators": [cabin("b", "a")]})
    model = tower(floor, link("x", source="./floor:0"), link("y", source="./floor:1")).model
    assert (pairs(model, "connectsFloor"), model.findings) == (both_ways(("xa", "yb")), ())


@pytest.mark.parametrize(
    ("links", "cause"),
    [
        ([link()], "has the levels 0, 1"),
        ([link(source="./floor:7")], "no level '7'"),
        ([link(source="./flor:0")], "Did you mean './floor'?"),
        ([link(source=".")], "in a circle"),
        ([link(source="./floor:0"), link(level=5, source="./floor:0")], "already that of the zone"),
        ([link(source="./floor:0"), link("f_", source="./floor:0")], "already that of the level"),
    ],
)
def test_a_wrong_link_gives_one_message(tower, links, cause):
    with pytest.raises(InvalidWorldError) as refusal:
        tower(world({"zones": [{"name": "a"}]}, {}), *links)
    assert [cause in finding.message for finding in refusal.value.findings] == [True]


def test_links_may_go_as_deep_as_the_limit_and_no_deeper(tmp_path):
    write_world(tmp_path / "w0", two_rooms())
    for n in range(MAX_LINK_DEPTH + 1):
        write_world(tmp_path / f"w{n + 1}", world(link("x", source=f"../w{n}")))
    assert "x" * MAX_LINK_DEPTH + "a" in open_world(str(tmp_path / f"w{MAX_LINK_DEPTH}")).model.layout.entries
    with pytest.raises(InvalidWorldError, match="limit-exceeded"):
        open_world(str(tmp_path / f"w{MAX_LINK_DEPTH + 1}"))


def test_a_linked_graph_comes_along_where_what_it_names_does(tower):
    files = kg_yaml(
        ["core@2", "space@1"],
        entities=[{"id": "obj:wish", "props": {"placed": False}}],
        facts=[
            fact("floor:0", "note", "kept"),
            fact("floor:1", "note", "gone"),
            fact("room:a", "has_purpose", "purpose:work", params={"by": "llm"}),
            fact("room:a", "above", "room:up", params={"by": "me"}),
            fact("room:up", "contains", "obj:wish"),
        ],
        constraints=[
            {"id": f"con:{other}", "kind": "placement", "scope": ["room:a", f"room:{other}"]}
            for other in ("b", "up")
        ],
    )
    floor = world(two_rooms()["levels"][0], {"zones": [{"name": "up"}]})
    model = tower(floor, link("f_", 5, "./floor:0"), floor_files=files).model
    assert pairs(model, "note") | pairs(model, "hasPurpose") == {("5", "kept"), ("f_a", "work")}
    assert pairs(model, "above") | pairs(model, "placed") == set()
    assert [value for _, value in pairs(model, "by")] == ["llm"]
    assert [list(map(model.show, c.scope)) for c in model.stated.constraints(model.vocabulary)] == [
        ["room:f_a", "room:f_b"]
    ]
    assert list(model.stated.own()) == []


PROPOSED = """room:a wg:hasPurpose purpose:work .
[] rdf:subject room:a ; rdf:predicate wg:hasPurpose ; rdf:object purpose:work ; wg:by "llm" ."""


@pytest.mark.parametrize(
    ("theirs", "ours", "verb", "expected"),
    [
        (
            'room:a wg:type "x" . room:b wg:type "x" .',
            'room:a wg:type "y" .',
            "type",
            {("a", "y"), ("b", "x")},
        ),
        ("room:a wg:contains obj:desk .", "room:b wg:contains obj:desk .", "contains", {("b", "desk")}),
        (PROPOSED, "room:a wg:hasPurpose purpose:break .", "hasPurpose", {("a", "break")}),
        (PROPOSED, "room:a wg:hasPurpose purpose:work .", "by", set()),
        ("con:c a wg:Adjacent ; wg:dist 1 .", "con:c a wg:Facing .", "dist", set()),
    ],
)
def test_the_worlds_own_graph_wins_a_conflict(tower, theirs, ours, verb, expected):
    model = tower(two_rooms(objects=[DESK]), link(), floor_turtle=theirs, turtle=ours).model
    assert pairs(model, verb, "off") == expected
