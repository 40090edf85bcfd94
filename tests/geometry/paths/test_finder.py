import math
from itertools import combinations

import networkx
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from geometry.paths.site_paths import SitePaths
from geometry.site import Site
from tests.support import door, model_of, room, two_rooms, world


def paths_of(layout):
    model = model_of(layout)
    return SitePaths(Site.of(model.layout, model.assets, model.topology))


def thing(model, x, y):
    return {"name": model, "model": model, "pose": [x, y]}


def test_a_clear_line_is_walked_straight():
    assert paths_of(two_rooms()).finder("0", 0.3).path((1, 2), (7, 2)).points == ((1, 2), (7, 2))


def test_a_path_keeps_its_radius_from_the_door_jambs():
    paths = paths_of(two_rooms())
    line = shapely.LineString(paths.finder("0", 0.3).path((3, 3.5), (5, 3.5)).points)
    assert line.distance(shapely.union_all(paths.site.shells["0"].wall_slabs)) == pytest.approx(0.3, abs=0.01)


@pytest.mark.parametrize(("radius", "passes"), [(0.5, True), (0.52, False)])
def test_a_door_passes_a_disc_as_wide_as_itself_and_no_wider(radius, passes):
    assert bool(paths_of(two_rooms()).finder("0", radius).path((1, 1), (7, 1))) is passes


def test_a_shut_door_sends_the_path_through_another():
    paths = paths_of(two_rooms(doors=[door("low", (4, 0.5), (4, 1.5)), door("high", (4, 2.5), (4, 3.5))]))
    assert max(y for _, y in paths.finder("0", 0.3, {"low"}).path((1, 1), (7, 1)).points) > 2.5
    assert paths.finder("0", 0.3, {"low", "high"}).path((1, 1), (7, 1)) is None


def test_an_end_inside_furniture_is_moved_to_free_floor_and_the_path_says_so():
    finder = paths_of(two_rooms(objects=[thing("table", 6, 2)])).finder("0", 0.2)
    path = finder.path((1, 2), (6, 2))
    assert finder.is_free(path.points[-1])
    assert (path.start_moved, path.goal_moved) == (0, math.dist(path.points[-1], (6, 2)))
    assert path.goal_moved > 0.2


def test_an_end_is_never_moved_through_a_wall():
    finder = paths_of(two_rooms(objects=[thing("table", 4.3, 3.5)])).finder("0", 0.2)
    assert finder.path((1, 1), (4.05, 3.6)).points[-1][0] > 4


def test_an_end_far_from_any_floor_has_no_path():
    assert paths_of(two_rooms()).finder("0", 0.2).path((1, 1), (50, 50)) is None


def test_a_level_without_floor_has_no_paths():
    assert paths_of(world({"zones": []})).finder("0", 0.2).path((0, 0), (1, 1)) is None


def test_a_line_with_a_slight_clearance_parts_the_floor_without_narrowing_it():
    finder = paths_of(two_rooms()).finder("0", 0.2).less([shapely.LineString([(2, 0), (2, 4)])], 0.001)
    assert finder.path((1, 2), (1.99, 2), snap=0)
    assert finder.path((1, 2), (2.01, 2)) is None


boxes = st.lists(st.tuples(*(st.integers(*span) for span in ((2, 17), (0, 11), (1, 4), (1, 4)))), max_size=5)


@settings(max_examples=15)
@given(boxes)
def test_a_path_is_as_short_as_a_full_visibility_graph_allows(boxes):
    obstacles = [shapely.box(x, y, x + width, y + depth) for x, y, width, depth in boxes]
    finder = paths_of(world({"zones": [room("hall", 0, 0, 23, 13)]})).finder("0", 0.3).less(obstacles)
    start, goal = (1, 1), (22, 12)
    floor = finder.free_floor(shapely.box(0, 0, 23, 13))
    points = {start, goal, *map(tuple, shapely.get_coordinates(floor).tolist())}
    pairs, roomy = list(combinations(points, 2)), floor.buffer(1e-7)
    shapely.prepare(roomy)
    graph = networkx.Graph()
    for (a, b), clear in zip(pairs, shapely.covers(roomy, shapely.linestrings(pairs)), strict=True):
        if clear:
            graph.add_edge(a, b, weight=math.dist(a, b))
    lengths = networkx.single_source_dijkstra_path_length(graph, start)
    path = finder.path(start, goal)
    assert (path and path.length) == pytest.approx(lengths.get(goal))


def test_walls_and_shut_doors_block_the_view():
    paths = paths_of(two_rooms())
    assert paths.sight("0").visible((1, 2), [(7, 2), (5, 3.9), (4, 3.5)]) == [True, False, True]
    assert not paths.sight("0", {"ab"}).clear((1, 2), (7, 2))


@pytest.mark.parametrize(("model", "seen_past"), [("table", True), ("wardrobe", False)])
def test_only_tall_furniture_blocks_the_view_and_never_hides_itself(model, seen_past):
    sight = paths_of(two_rooms(objects=[thing(model, 2, 2)])).sight("0")
    assert sight.visible((0.3, 2), [(3.7, 2), (2, 2)]) == [seen_past, True]


def test_the_view_reaches_to_the_first_wall_or_shut_door():
    paths = paths_of(two_rooms())
    assert (paths.sight("0").reach((1, 2), 0), paths.sight("0", {"ab"}).reach((1, 2), 0)) == (7, 3)
