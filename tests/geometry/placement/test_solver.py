import math
from dataclasses import replace
from random import Random

import pytest
import shapely
import trimesh
from hypothesis import given
from hypothesis import strategies as st

from geometry.assets.asset import Asset, Box
from geometry.assets.kinds import catalogue
from geometry.assets.mesh import MeshFile, MeshSource
from geometry.bodies import Body
from geometry.layout.things import Object
from geometry.placement.access import Access
from geometry.placement.board import Board
from geometry.placement.forms import Form
from geometry.placement.gaps import Gaps
from geometry.placement.problem import Problem, Thing
from geometry.placement.rects import Rect, distance
from geometry.placement.relations.limits import AtPosition, In
from geometry.placement.relations.neighbours import Adjacent, MinClearance, NextTo
from geometry.placement.relations.walls import AgainstWall, InCentre
from geometry.placement.room import Room
from geometry.placement.solver import Solver
from geometry.placement.spots import Spot
from geometry.pose import Pose
from geometry.segments import edges
from ontology.errors import WorldgraphError

ROOM = Room(shapely.box(0, 0, 4, 4), edges(shapely.box(0, 0, 4, 4)))
RECTS = st.builds(
    Rect, *[st.floats(-3, 3)] * 2, *[st.floats(0.1, 2)] * 2, st.sampled_from([0, 0.3, math.pi / 2])
)


def thing(name, **keys):
    return Thing(name, catalogue()[name.partition(".")[0]], **keys)


def solve(problem, random):
    return next(Solver(problem).attempts(random))


def stool_under(table, collision):
    problem = Problem(
        ROOM, [Thing("table", table), thing("stool")], [In("stool", "table")], collision=collision
    )
    return solve(problem, Random(0)).is_solved


@given(RECTS, RECTS)
def test_the_distance_between_rectangles_is_shapelys(a, b):
    expected = shapely.Polygon(a.corners()).distance(shapely.Polygon(b.corners()))
    assert max(distance(a, b)[0], 0) == pytest.approx(expected, abs=1e-9)


def test_a_seed_gives_the_same_poses_and_another_seed_others():
    problem = Problem(ROOM, [thing("desk"), thing("plant")])
    first, again, other = (solve(problem, Random(seed)).poses for seed in (1, 1, 2))
    assert first == again != other


def test_a_stool_fits_under_a_table_by_true_shape_but_not_by_boxes():
    assert [stool_under(catalogue()["table"], mode) for mode in ("shape", "box")] == [True, False]


def test_an_assets_own_mode_wins_over_the_solvers():
    assert stool_under(replace(catalogue()["table"], collision="shape"), "box")


def test_a_stool_fits_under_a_mesh():
    blocks = [trimesh.creation.box(bounds=[p.box.low, p.box.high]) for p in catalogue()["table"].parts]
    file = MeshFile("table.stl", trimesh.util.concatenate(blocks).export(file_type="stl"))
    table = Asset(catalogue()["table"].bounds, (), mesh_source=MeshSource((file,)))
    assert Box.around(part.box for part in table.true_parts).size == pytest.approx((0.9, 1.6, 0.75))
    assert stool_under(table, "shape")


def test_optional_things_without_room_are_left_out():
    found = solve(Problem(ROOM, [thing(f"bed.{n}", optional=n > 0) for n in range(6)]), Random(0))
    assert found.is_solved
    assert "bed.0" in found.poses
    assert len(found.left_out) == 6 - len(found.poses) > 0


def test_a_soft_relation_gives_way_to_a_hard_one():
    wish = AgainstWall("plant", hard=False)
    found = solve(Problem(ROOM, [thing("plant")], [InCentre("plant"), wish]), Random(0))
    assert (found.is_solved, found.unmet) == (True, (wish,))


def test_a_conflict_names_both_relations():
    relations = {AtPosition("plant", 2, 2), AgainstWall("plant")}
    [conflict] = solve(Problem(ROOM, [thing("plant")], [*relations]), Random(0)).conflicts
    assert {*conflict.relations} == relations


def test_a_relation_about_an_unknown_name_is_refused():
    with pytest.raises(WorldgraphError, match="'ghost'"):
        solve(Problem(ROOM, [thing("plant")], [In("plant", "ghost")]), Random(0))


def block(name, west, south, east, north):
    return Body(
        Object(name=name, model="block", pose=Pose()), Asset(Box((west, south, 0), (east, north, 1)), ())
    )


@pytest.mark.parametrize("seed", range(5))
def test_the_only_gap_that_fits_is_found_at_once(seed):
    fixed = [block("a", 0, 0, 4, 2.9), block("b", 0, 2.9, 1, 4), block("c", 2.05, 2.9, 4, 4)]
    setting = Solver(Problem(ROOM, [], fixed=fixed)).setting
    board = Board(setting)
    spot = Spot("it", Form(block("it", 0, 0, 1, 1).asset, (1, 1, 1)), 3, 1, 0, 0)
    Gaps(board, Access(ROOM, setting.fixed, 0.25, math.inf), lambda _: 1).put(spot, [], Random(seed))
    assert [*board.bounds(spot), *board.collisions(spot, board.standing)] == []


def test_what_is_bound_to_a_fixed_object_is_placed_before_larger_things():
    relations = [NextTo("stool", "post"), Adjacent("bed", "stool")]
    problem = Problem(
        ROOM, [thing("sofa"), thing("bed"), thing("stool")], relations, [block("post", 1, 1, 2, 2)]
    )
    assert [unit.names[0] for unit in Solver(problem).usual_order] == ["stool", "bed", "sofa"]


def test_a_contradiction_is_blamed_on_one_of_its_objects_and_the_rest_is_placed():
    things = [thing("desk"), thing("plant"), *(thing(f"stool.{n}") for n in range(4))]
    relations = [Adjacent("plant", "desk", 0.2), MinClearance("plant", "desk", 1)]
    [conflict] = solve(Problem(ROOM, things, relations), Random(0)).conflicts
    assert conflict.thing in {"desk", "plant"}
    assert set(conflict.relations) == set(relations)


@pytest.mark.parametrize("seed", range(5))
def test_in_a_crowded_room_a_wardrobe_still_has_its_back_to_a_wall(seed):
    problem = Problem(ROOM, [thing("wardrobe")], fixed=[block("a", 0, 0, 4, 1.5)])
    pose = solve(problem, Random(seed)).poses["wardrobe"]
    back = shapely.Point(pose.apply((catalogue()["wardrobe"].bounds.low[0], 0, 0)).xy)
    assert ROOM.shape.boundary.distance(back) < 0.15
