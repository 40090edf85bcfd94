import math

import pytest
import trimesh

from world_io.loading import open_world


def is_flat(world):
    """Whether it has the two rooms of `Markup.flat`, and a way between them."""
    rooms = frozenset((world.room_at(2, 2), world.room_at(6, 2)))
    areas = [zone.shape.area for zone in world.rooms.values()]
    return world.ways == {rooms} and areas == pytest.approx([16, 16], abs=0.05)


@pytest.mark.parametrize("height", [2.5, 0.4])
def test_nameless_walls_give_rooms_however_low_they_are(read, sdf, height):
    world = read(sdf.walls(height=height))
    assert (is_flat(world), world.things) == (True, {})


def test_a_lone_model_from_the_building_editor_has_a_door_but_none_at_its_window(write, read_file, sdf):
    def wall(name, pose, *pieces):
        solids = (
            f"""<collision name="{name}_Collision_{n}">
            <pose frame="">{(a + b) / 2} 0 {(low + high) / 2} 0 0 0</pose>
            <geometry><box><size>{b - a} 0.15 {high - low}</size></box></geometry></collision>"""
            for n, (a, b, low, high) in enumerate(pieces)
        )
        return f'<link name="{name}"><pose frame="">{pose}</pose>{"".join(solids)}</link>'

    short, long = (-0.075, 4.075, 0, 2.5), (-0.075, 8.075, 0, 2.5)
    model = sdf.model(
        "Untitled",
        wall(
            "Wall_0", "0 0 0 0 0 0", (-0.075, 1, 0, 2.5), (1, 2, 0, 0.5), (1, 2, 1.3, 2.5), (2, 8.075, 0, 2.5)
        ),
        wall("Wall_1", "8 4 0 0 0 3.14159", long),
        wall("Wall_2", "0 0 0 0 0 1.5708", short),
        wall("Wall_3", "8 0 0 0 0 1.5708", short),
        wall("Wall_4", "4 0 0 0 0 1.5708", (0, 0.12, 0, 2.5), (0.12, 3, 2, 2.5), (3, 4, 0, 2.5)),
    )
    world = read_file(write("model.sdf", f"<sdf>{model}</sdf>"))
    assert (is_flat(world), world.things) == (True, {})
    assert [door.opening_width for door in world.level.doors] == [pytest.approx(2.88, abs=0.01)]


def test_thin_furniture_against_a_wall_and_a_board_on_it_stay_objects(read, sdf):
    shelves = [sdf.box(f"s{z}", (1, 3.5, z), (3.6, 3.9, z + 0.02)) for z in (0.4, 1.2)]
    world = read(
        sdf.walls(),
        sdf.model("a", sdf.box("back", (1, 3.9, 0), (3.6, 3.92, 2.4)), *shelves),
        sdf.model("b", sdf.box("l", (7.5, 1, 0), (7.92, 2.5, 1.8))),
        sdf.model("c", sdf.box("l", (5, 0.075, 1), (7, 0.095, 2))),
    )
    assert (is_flat(world), list(world.things)) == (True, ["a", "b", "c"])


@pytest.mark.parametrize("suffix", ["stl", "dae"])
def test_the_walls_of_a_mesh_give_rooms(read, write, sdf, suffix):
    slab = ((-0.1, -0.1, -0.1), (8.1, 4.1, 0))
    mesh = trimesh.util.concatenate([trimesh.creation.box(bounds=corners) for corners in [*sdf.flat(), slab]])
    content = mesh.apply_scale(100).export(file_type=suffix)
    scale = "<scale>0.01 0.01 0.01</scale>"
    if suffix == "dae":
        content, scale = content.replace(b"<up_axis", b'<unit name="cm" meter="0.01"/><up_axis', 1), ""
    write(f"pkg/models/m/meshes/m.{suffix}", content)
    world = read(sdf.model("m", sdf.link("l", f"<mesh><uri>model://m/meshes/m.{suffix}</uri>{scale}</mesh>")))
    assert (is_flat(world), world.things) == (True, {})


def test_a_mesh_that_cannot_be_read_is_reported_and_estimated(read, write, sdf):
    write("pkg/worlds/sofa.stl", "no mesh")
    world = read(sdf.model("sofa", sdf.link("l", "<mesh><uri>sofa.stl</uri></mesh>")))
    assert (world.things["sofa"].asset.estimated, "sofa.stl, which cannot be read" in world.remarks) == (
        True,
        True,
    )


def test_a_polyline_with_a_hole_is_the_walls_around_it(read, sdf):
    outer = [(-0.1, -0.1), (8.1, -0.1), (8.1, 4.1), (-0.1, 4.1)]
    inner = [(0.1, 0.1), (3.9, 0.1), (3.9, 1), (4.1, 1), (4.1, 0.1), (7.9, 0.1), (7.9, 3.9), (4.1, 3.9)]
    inner += [(4.1, 2), (3.9, 2), (3.9, 3.9), (0.1, 3.9)]
    rings = ("".join(f"<point>{x} {y}</point>" for x, y in ring) for ring in (outer, inner))
    lines = "".join(f"<polyline>{ring}<height>2</height></polyline>" for ring in rings)
    assert is_flat(read(sdf.model("m", sdf.link("l", lines))))


def joint(kind, child, axis, upper, pose="0 0 0 0 0 0"):
    return f"""<joint name="j_{child}" type="{kind}">
        <parent>world</parent><child>{child}</child><pose>{pose}</pose>
        <axis><xyz>{axis}</xyz><limit><lower>0</lower><upper>{upper}</upper></limit></axis></joint>"""


def test_a_hinged_leaf_that_stands_open_is_a_door_in_its_gap(read, sdf):
    leaf = sdf.box("l", (4, 0.98, 0.02), (4.96, 1.02, 2.12))
    hinge = joint("revolute", "l", "0 0 1", math.pi / 2, "-0.48 0 0 0 0 0")
    world = read(sdf.walls(), sdf.model("d", leaf, hinge, static=False))
    [door] = world.level.doors
    assert (door.name, door.kind, door.swing_direction, door.height) == ("d", "hinged", -1, 2.1)
    assert (door.ends, is_flat(world), world.things) == (((4, 1), (4, 2)), True, {})


def test_two_sliding_leaves_are_one_door(read, sdf):
    leaves = [sdf.box(name, (3.98, y, 0), (4.02, y + 0.49, 2)) for name, y in (("a", 1), ("b", 1.51))]
    slides = [joint("prismatic", "a", "0 -1 0", 0.5), joint("prismatic", "b", "0 1 0", 0.5)]
    world = read(sdf.walls(), sdf.model("d", *leaves, *slides, static=False))
    assert [(door.name, door.opening_width) for door in world.level.doors] == [("d", pytest.approx(1))]


def test_heights_count_from_the_slab_and_an_upper_floor_is_reported(read, sdf):
    world = read(
        sdf.walls(floor=0.2),
        sdf.model("s", sdf.box("l", (-1, -1, 0), (9, 5, 0.2))),
        sdf.model("r", sdf.box("l", (0, 0, 2.7), (8, 4, 2.9))),
        sdf.model("down", sdf.box("l", (1, 1, 0.2), (2, 2, 1))),
        sdf.model("up", sdf.box("l", (1, 1, 2.9), (2, 2, 4))),
    )
    assert {name: body.heights for name, body in world.things.items()} == {"down": pytest.approx((0, 0.8))}
    assert {zone.ceiling.height for zone in world.rooms.values()} == {2.5}
    assert "upper floor: up." in world.remarks


@pytest.mark.parametrize("has_slab", [True, False])
def test_a_storey_above_is_neither_the_ground_nor_a_lintel(read, sdf, has_slab):
    upper = [sdf.box(f"up{n}", *corners) for n, corners in enumerate(sdf.flat(floor=2.6))]
    slab = [sdf.model("s", sdf.box("l", (0, 0, 2.5), (8, 4, 2.6)))] * has_slab
    world = read(
        "<include><uri>model://ground_plane</uri></include>", sdf.walls(), *slab, sdf.model("u", *upper)
    )
    assert (is_flat(world), "heights count" in world.remarks) == (True, False)
    assert "up0" in (world.remarks if has_slab else world.things)


def test_a_thin_slab_between_the_walls_is_floor_and_a_made_up_door_is_reported(read, sdf):
    world = read(sdf.walls(), sdf.model("s", sdf.box("l", (0, 0, 0), (8, 4, 0.1))))
    assert (world.things, "of the floor: s." in world.remarks) == ({}, True)
    assert f"sliding one: {world.level.doors[0].name}." in world.remarks


def test_open_ground_reaches_round_a_long_object(read, sdf):
    world = read(sdf.model("m", sdf.box("l", (-10, -1, 0), (10, 1, 2))))
    assert world.rooms["ground"].shape.contains(world.things["m"].footprint.buffer(1))


def test_a_named_patch_of_floor_is_a_room_without_walls(read, sdf):
    world = read(sdf.walls(), sdf.model("kitchen_floor", sdf.box("l", (6, 0, 0), (8, 4, 0.01), "visual")))
    assert (world.room_at(7, 2), len(world.rooms), len(world.ways)) == ("kitchen", 3, 2)


def test_what_stands_outside_the_walls_gets_ground_to_stand_on(read, sdf):
    world = read(sdf.walls(), '<frame name="start"><pose>12 2 0 0 0 0</pose></frame>')
    assert (world.room_at(12, 2), len(world.rooms)) == ("outside", 3)


def test_a_world_that_we_exported_comes_back_with_its_rooms_doors_and_objects(cli, read_file, tmp_path):
    assert cli("export", "small_clinic", "--to", "sdf", "-o", tmp_path).status == 0
    [before] = open_world("small_clinic").model.layout.levels
    after = read_file(tmp_path / "world.sdf")
    assert {zone.name: pytest.approx(zone.shape.area) for zone in before.zones} == {
        name: zone.shape.area for name, zone in after.rooms.items()
    }
    assert {(d.name, d.kind, d.ends) for d in before.doors} == {
        (d.name, d.kind, d.ends) for d in after.level.doors
    }
    assert {thing.name for thing in before.objects} <= after.things.keys()


def test_names_do_not_outweigh_geometry(read, sdf):
    walls = (sdf.box(f"box_{n}", *corners) for n, corners in enumerate(sdf.flat()))
    slab = sdf.box("office_floor", (-2, -2, -0.1), (10, 6, 0))
    world = read(sdf.model("human_lab", *walls, slab))
    assert (is_flat(world), world.things, world.level.humans) == (True, {}, ())
