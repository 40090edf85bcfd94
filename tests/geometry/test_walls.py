import pytest

from tests.reading import level_of
from tests.support import door, room, world


def standing(**lists):
    return sorted(sorted(wall.ends) for wall in level_of(world(lists)).wall_segments)


def along_x(start, end, y=0, **keys):
    return {"path": [[start, y], [end, y]], **keys}


def stretches(**lists):
    return [(start[0], end[0]) for start, end in standing(**lists)]


@pytest.mark.parametrize(("closed", "count"), [(False, 2), (True, 3)])
def test_closed_joins_the_last_point_to_the_first(closed, count):
    assert len(standing(walls=[{"path": [[0, 0], [2, 0], [2, 0], [2, 2]], "closed": closed}])) == count


@pytest.mark.parametrize(
    ("walls", "expected"),
    [
        ([along_x(0, 3), along_x(3, 0)], [(0, 3)]),
        ([along_x(0, 3), along_x(2, 5)], [(0, 5)]),
        ([along_x(0, 2), along_x(2, 5), along_x(1, 3)], [(0, 5)]),
        ([along_x(0, 3), along_x(2, 5, y=0.01)], [(0, 5)]),
        ([along_x(0, 3), along_x(2, 5, y=0.02)], [(0, 3), (2, 5)]),
        ([along_x(0, 3), along_x(3, 5)], [(0, 3), (3, 5)]),
        ([along_x(0, 3), along_x(2, 5, material="Oak")], [(0, 3), (2, 5)]),
        ([along_x(0, 3), {"path": [[2, 0, 1], [5, 0, 1]]}], [(0, 3), (2, 5)]),
        ([along_x(0, 3, kind="k"), along_x(2, 5, kind="k")], [(0, 3), (2, 5)]),
        ([along_x(0, 3, kind="k"), along_x(3, 0, kind="k")], [(0, 3)]),
    ],
)
def test_repeats_go_and_only_plain_overlapping_walls_of_one_style_fuse(walls, expected):
    assert stretches(walls=walls) == expected


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [
        ((2, 0), (1, 0), [(0, 1), (2, 4)]),
        ((1, 0.01), (2, -0.01), [(0, 1), (2, 4)]),
        ((1, 0.02), (2, 0.02), [(0, 4)]),
        ((3, 0), (5, 0), [(0, 3)]),
        ((0.00005, 0), (4, 0), []),
        ((2, -1), (2, 1), [(0, 4)]),
    ],
)
def test_a_door_cuts_the_wall_that_it_lies_on(start, end, expected):
    assert stretches(walls=[along_x(0, 4)], doors=[door("d", start, end)]) == expected


def test_a_door_cuts_walls_of_every_style():
    walls = [along_x(0, 4, kind="k"), along_x(0, 4)]
    assert stretches(walls=walls, doors=[door("d", (1, 0), (4, 0))]) == [(0, 1), (0, 1)]


def test_two_outlines_share_one_wall():
    assert len(standing(zones=[room("a", 0, 0, 4, 4), room("b", 4, 0, 4, 4)])) == 7


@pytest.mark.parametrize(
    ("walls_of_b", "between"),
    [
        ({"open_to": ["a"]}, [(0, 1), (3, 4)]),
        (False, [(0, 1), (3, 4)]),
        ("outline", [(0, 1), (1, 3), (3, 4)]),
    ],
)
def test_open_to_opens_the_shared_stretch_of_its_own_outline_only(walls_of_b, between):
    zones = [room("a", 0, 0, 4, 4, walls={"open_to": ["b"]}), room("b", 4, 1, 4, 2, walls=walls_of_b)]
    assert [(a[1], b[1]) for a, b in standing(zones=zones) if a[0] == b[0] == 4] == between
