import math

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from shapely.affinity import rotate, translate

from geometry.penetration import Prism, depth, plan_depth

SQUARE = shapely.box(0, 0, 1, 1)


def test_depth_is_the_shortest_way_out_upwards_too():
    assert depth(Prism(SQUARE, (0, 1)), Prism(SQUARE, (0.9, 2))) == pytest.approx(0.1)


def test_stacked_prisms_have_no_depth():
    assert depth(Prism(SQUARE, (0, 1)), Prism(SQUARE, (1, 2))) == 0


@given(st.floats(-2, 2), st.floats(-2, 2), st.floats(0, 90))
def test_no_move_shorter_than_the_depth_parts_two_outlines(x, y, degrees):
    other = translate(rotate(SQUARE, degrees), x, y)
    step = plan_depth(SQUARE, other) - 1e-6
    moved = [translate(other, step * math.cos(turn), step * math.sin(turn)) for turn in range(20)]
    assert all(shapely.intersects(SQUARE, moved)) if step > 0 else SQUARE.intersection(other).area < 1e-5
