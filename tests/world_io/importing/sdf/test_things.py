import math

import pytest


def test_a_loose_model_is_rigid_and_keeps_its_mass(read, sdf):
    link = sdf.box("l", (0, 0, 0.1), (0.4, 0.4, 0.5)).replace(
        "<pose>", "<inertial><mass>3</mass></inertial><pose>"
    )
    body = read(sdf.model("parcel", link, static=False)).things["parcel"]
    assert (body.asset.physics.type, body.asset.physics.mass, body.heights) == (
        "rigid",
        3,
        pytest.approx((0, 0.4)),
    )


def test_a_model_that_is_spread_out_is_several_objects(read, sdf):
    drum = "<cylinder><radius>0.3</radius><length>1</length></cylinder>"
    world = read(sdf.model("m", *(sdf.link(f"p{x}", drum, f"{x} 0 0.5 0 0 0") for x in (0, 5))))
    assert {name: body.pose.x for name, body in world.things.items()} == {"p0": 0, "p5": 5}
    assert len({body.thing.model for body in world.things.values()}) == 1


def test_a_robot_becomes_a_named_place_and_is_reported(read, sdf):
    drive = '<plugin filename="gz-sim-diff-drive-system" name="x"/><pose>2 3 0.4 0 0 0</pose>'
    world = read(sdf.model("rover", sdf.box("l", (0, 0, 0), (1, 1, 1)), drive, static=False))
    rover = world.things["rover"]
    assert (rover.asset.is_place, rover.pose.xy, "Robots" in world.remarks) == (True, (2, 3), True)


def test_an_actor_is_a_person_who_walks_the_script(read):
    steps = [(0, 0, 0), (4, 2, 0), (7, 2, 0), (9, 2, 1), (9 + math.sqrt(5) * 2, 0, 0)]
    script = "".join(
        f"<waypoint><time>{t}</time><pose>{x} {y} 1 0 0 0</pose></waypoint>" for t, x, y in steps
    )
    actor = f'<actor name="a"><skin/><script><trajectory id="0">{script}</trajectory></script></actor>'
    [person] = read(actor).level.humans
    assert [(stop.x, stop.y, stop.dwell) for stop in person.waypoints] == [(2, 0, 3), (2, 1, 0), (0, 0, 0)]
    assert (person.pose.position, person.velocity) == ((0, 0, 0), 0.5)


def test_a_spot_light_keeps_its_aim_and_its_cone(read):
    [light] = read(
        """<light name="l" type="spot"><pose>1 2 3 0 0 1.570796</pose><direction>1 0 -1</direction>
        <spot><outer_angle>1.0472</outer_angle></spot></light>"""
    ).level.lights
    assert light.pose.apply((0, 0, -math.sqrt(2))) == pytest.approx((1, 3, 2), abs=1e-4)
    assert (light.fixture, light.cone_deg) == ("spot", 60)


def test_any_name_stays_harmless_text(read, sdf):
    world = read(
        sdf.model("../&lt;é&quot; x&gt;", sdf.box("l", (0, 0, 0), (1, 1, 1))), '<light name="a::b"/>'
    )
    assert (list(world.things), world.made.errors()) == (["é_x"], [])
    assert not any(".." in path for path in world.made.files)


def test_what_has_no_counterpart_is_reported(read, sdf):
    world = read(
        sdf.model("hill", sdf.link("l", "<heightmap/>")),
        sdf.model("ghost", sdf.box("l", (0, 0, 0), (1, 1, 1), "visual")),
        '<population name="cans"/>',
        sdf.model("wreck", sdf.box("l", (0, 0, -3), (1, 1, -2))),
        sdf.model("tile", sdf.box("l", (0, 0, 0), (1, 1, 0.01))),
        sdf.model("canopy", sdf.box("l", (0, 0, 3), (3, 3, 3.1))),
        sdf.model("nothing", '<link name="l"/>'),
        '<xacro:if value="1"><model name="m"/></xacro:if><modle/>',
        '<actor name="walker"><plugin filename="p"/></actor>',
    )
    names = ("hill", "ghost", "cans", "wreck", "tile", "canopy", "nothing", "<xacro:if>", "<modle>", "walker")
    assert (world.things, [name for name in names if name not in world.remarks]) == ({}, [])


def test_a_wedge_is_a_ramp_and_is_reported(read, sdf):
    side = "<polyline><point>0 0</point><point>3 0</point><point>3 0.4</point><height>1.5</height></polyline>"
    world = read(sdf.model("m", sdf.link("l", side, "0 0 0 1.570796 0 0")))
    assert (world.things["m"].asset.category, "ramps" in world.remarks) == ("ramp", True)
