import pytest

from geometry.intervals import Axis, subtract


@pytest.mark.parametrize(
    ("holes", "left"),
    [
        ([], [(0, 10)]),
        ([(4, 6), (1, 5)], [(0, 1), (6, 10)]),
        ([(3, 3)], [(0, 3), (3, 10)]),
        ([(-5, -1), (10, 12)], [(0, 10)]),
        ([(-1, 11)], []),
    ],
)
def test_subtracting_leaves_the_pieces_between_holes(holes, left):
    assert subtract((0, 10), holes) == left


@pytest.mark.parametrize(
    ("start", "end", "shadow"),
    [
        ((1, 0.5), (3, 0.5), (1, 3)),
        ((0, -2), (4, 2), (1, 3)),
        ((2, 0), (2, 5), (2, 2)),
        ((0, 2), (4, 3), None),
    ],
)
def test_only_the_part_of_a_segment_within_reach_casts_a_shadow(start, end, shadow):
    assert Axis.between((0, 0), (10, 0)).shadow(start, end, reach=1) == shadow
