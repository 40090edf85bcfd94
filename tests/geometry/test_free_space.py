from functools import cache

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from geometry.free_space import OBSTACLES_PER_PATCH, FreeSpace
from tests.support import model_of, room, world

HALL = model_of(world({"zones": [room("hall", 0, 0, 30, 30)]})).layout.levels[0]


def fence(gap):
    """Posts across the hall, too many for one patch, with one gap in the middle."""
    step = (15 - gap / 2) / OBSTACLES_PER_PATCH
    west = [
        shapely.box(n * step, 14.9, (n + 1) * step - 0.01 * (n % 2 == 0), 15.1)
        for n in range(OBSTACLES_PER_PATCH)
    ]
    return west + [shapely.transform(post, lambda xy: (30, 30) - xy) for post in west]


@pytest.mark.parametrize(("gap", "joined"), [(0.61, True), (0.59, False)])
def test_a_disc_passes_a_gap_only_if_it_fits_however_the_floor_is_divided(gap, joined):
    space = FreeSpace.of(HALL, 0.3).less(fence(gap))
    south, north = (space.island_of(shapely.Point(3, y)) for y in (3, 27))
    assert (south == north) is joined


@cache
def fenced():
    posts = fence(2)
    return posts, FreeSpace.of(HALL, 0.3).less(posts)


@given(st.floats(-1, 31), st.floats(13, 17))
def test_a_point_is_free_exactly_if_nothing_is_within_the_radius(x, y):
    point, (posts, space) = shapely.Point(x, y), fenced()
    clearance = min(x - 0.025, 29.975 - x, *shapely.distance(posts, point))
    is_free = space.island_of(point) is not None
    assert is_free == (clearance > 0.3) or abs(clearance - 0.3) < 0.01
