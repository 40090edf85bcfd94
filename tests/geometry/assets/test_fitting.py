import math
from itertools import product

import pytest

from geometry.assets.asset import FACE_YAW, Box, Face
from geometry.assets.fitting import fitted, turned
from geometry.assets.kinds import catalogue

OFF_CENTRE = Box((0.0, -0.2, 0.1), (2.0, 0.6, 1.1))


@pytest.mark.parametrize("face", FACE_YAW)
def test_turning_brings_the_use_space_to_the_new_face(face: Face) -> None:
    [space] = turned(catalogue()["wardrobe"], face).use_space
    x, y, _ = space.centre
    assert math.remainder(math.atan2(y, x) - FACE_YAW[face], math.tau) == pytest.approx(0)


@pytest.mark.parametrize(("first", "second"), list(product(FACE_YAW, repeat=2)))
def test_two_turns_are_as_good_as_one(first: Face, second: Face) -> None:
    desk = catalogue()["desk"]
    assert turned(turned(desk, first), second) == turned(desk, second)


@pytest.mark.parametrize("face", FACE_YAW)
def test_fitted_parts_fill_the_bounds(face: Face) -> None:
    boxes = [part.box for part in fitted(catalogue()["desk"], OFF_CENTRE, face).parts]
    low = tuple(min(box.low[i] for box in boxes) for i in range(3))
    high = tuple(max(box.high[i] for box in boxes) for i in range(3))
    assert low + high == pytest.approx(OFF_CENTRE.low + OFF_CENTRE.high)


def test_a_fitted_top_keeps_its_headroom() -> None:
    [top] = fitted(catalogue()["desk"], OFF_CENTRE, "-y").surfaces
    assert top.low + top.high == pytest.approx((0.0, -0.2, 1.1, 2.0, 0.6, 1.9))


def test_fitted_use_space_widens_but_keeps_its_depth_and_height() -> None:
    [space] = fitted(catalogue()["desk"], OFF_CENTRE, "-y").use_space
    assert space.low + space.high == pytest.approx((0.0, -1.0, 0.1, 2.0, -0.2, 1.9))
