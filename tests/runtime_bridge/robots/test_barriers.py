import numpy as np
import pytest
import shapely
from hypothesis import assume, given
from hypothesis import strategies as st

from runtime_bridge.robots.barriers import free_travel, headings, outlines, time_to_touch

COORDINATE = st.integers(-30, 30).map(lambda tenths: tenths / 10)
SEGMENT = st.tuples(*[st.tuples(COORDINATE, COORDINATE)] * 2)


@given(st.lists(SEGMENT, min_size=1, max_size=4), st.floats(0, 6.28))
def test_a_disc_travels_freely_until_it_just_touches(segments, angle):
    lines, direction = shapely.MultiLineString(segments), headings(np.array([angle]))
    assume(lines.distance(shapely.Point(0, 0)) > 0.31)
    [travel] = free_travel(np.zeros(2), direction, np.array(segments), 0.3)
    gap = lines.distance(shapely.LineString([(0, 0), direction[0] * min(travel, 20)]))
    assert gap == pytest.approx(0.3, abs=1e-6) if travel < np.inf else gap > 0.3 - 1e-6


def test_a_disc_that_touches_a_wall_may_leave_it_but_not_go_deeper():
    wall = outlines([shapely.box(0.2, -1, 1, 1)])
    towards, away = free_travel(np.zeros(2), headings(np.array([0, np.pi])), wall, 0.3)
    assert (round(towards, 3), away) == (0, np.inf)


def test_only_those_that_close_in_have_a_time_to_touch():
    offsets = np.array([[3.0, 0], [3, 2], [-3, 0]])
    assert time_to_touch(offsets, np.array([2.0, 0]), np.ones(3)).tolist() == [1, np.inf, np.inf]


def test_a_column_of_radii_gives_a_row_for_each():
    wall, directions = outlines([shapely.box(1, -1, 2, 1)]), headings(np.array([0, np.pi]))
    travel = free_travel(np.zeros(2), directions, wall, np.array([[0.25], [0.5]]))
    assert travel.tolist() == [[0.75, np.inf], [0.5, np.inf]]
    assert free_travel(np.zeros(2), directions, wall[:0], np.array([[0.25], [0.5]])).shape == (2, 2)
