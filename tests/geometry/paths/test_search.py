import pytest
import shapely

from geometry.paths.search import Search, Spot
from geometry.paths.tiles import Tiles

POST, PIER = shapely.box(11, 3, 13, 6), shapely.box(10, 10, 14, 14)
FLOOR = shapely.box(1, 1, 23, 13) - POST - PIER


@pytest.fixture
def tiles():
    return Tiles(8.0, lambda _, tile: FLOOR & tile)


def spot(tiles, point):
    [piece] = tiles.pieces(tiles.key(point))
    return Spot(point, tuple(triangle for triangle in piece.triangles if triangle.holds(point)))


def test_one_search_finds_the_same_line_there_and_back(tiles):
    search, ends, allowed = (
        Search(),
        [spot(tiles, (2, 4)), spot(tiles, (22, 4))],
        {*tiles.pieces_near(FLOOR, 0)},
    )
    assert search.shortest(*ends, allowed) == [(2, 4), (11, 3), (13, 3), (22, 4)]
    assert search.shortest(*ends[::-1], allowed) == [(22, 4), (13, 3), (11, 3), (2, 4)]


def test_a_slack_line_will_do_where_the_allowed_pieces_leave_no_taut_one(tiles):
    allowed = {*tiles.pieces_near(FLOOR, 0)} - {*tiles.pieces_near(POST, 0)}
    points = Search().shortest(spot(tiles, (2, 4)), spot(tiles, (22, 4)), allowed)
    assert FLOOR.covers(shapely.LineString(points))
    assert {y for _, y in points[1:-1]} == {10}
