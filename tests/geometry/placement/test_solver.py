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
from geometry.placement.meshes import with_true_shape
from geometry.placement.problem import Problem, Thing
from geometry.placement.rects import Rect, distance
from geometry.placement.relations.limits import AtPosition, In
from geometry.placement.relations.walls import AgainstWall, InCentre
from geometry.placement.room import Room
from geometry.placement.solver import solve
from geometry.segments import edges
from ontology.errors import WorldgraphError

ROOM = Room(shapely.box(0, 0, 4, 4), edges(shapely.box(0, 0, 4, 4)))
RECTS = st.builds(
    Rect, *[st.floats(-3, 3)] * 2, *[st.floats(0.1, 2)] * 2, st.sampled_from([0, 0.3, math.pi / 2])
)


def thing(name, **keys):
    return Thing(name, catalogue()[name.partition(".")[0]], **keys)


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
    table = with_true_shape(Asset(catalogue()["table"].bounds, (), mesh_source=MeshSource((file,))))
    assert Box.around(part.box for part in table.parts).size == pytest.approx((0.9, 1.6, 0.75))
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
