import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from geometry.raster import Grid, free_cells
from ontology.errors import WorldgraphError
from tests.support import model_of, room, two_rooms, world


def drawn(layout):
    level = model_of(layout).layout.levels[0]
    grid = Grid.of(level)
    return grid, free_cells(level, grid)


def test_the_grid_pads_the_zones_by_five_cells_and_ignores_stray_walls():
    grid, _ = drawn(two_rooms(walls=[{"path": [[-9, -9], [-8, -9]]}]))
    assert (grid.width, grid.height, grid.origin) == (170, 90, (-0.25, -0.25))


def test_a_wall_is_one_cell_thick_and_its_door_is_open():
    _, free = drawn(two_rooms())
    assert free[20, 84:87].tolist() == [True, False, True]
    assert np.flatnonzero(free[:, 85]).tolist() == list(range(35, 56))


def test_a_coordinate_a_hair_below_a_cell_edge_is_snapped_onto_it():
    assert drawn(two_rooms())[0].pixel((0.15, 4)) == (8, 5)


def test_a_cabin_outside_the_zones_is_free_and_opens_the_wall_before_it():
    grid, free = drawn(two_rooms(elevators=[{"name": "e", "position": [2, -1.1], "door_side": "+y"}]))
    column, top = grid.pixel((2, 1))
    assert free[top : grid.pixel((2, -2))[1], column].all()


def test_a_level_drawn_in_millimetres_is_refused():
    with pytest.raises(WorldgraphError, match="over the limit of 64,000,000 cells"):
        drawn(world({"zones": [room("a", 0, 0, 12000, 8000)]}))


@given(st.lists(st.tuples(st.integers(-2, 10), st.integers(-2, 6)), min_size=2, max_size=2))
def test_a_patch_is_the_window_of_the_whole_mask(corners):
    (x0, y0), (x1, y1) = corners
    grid, outline = Grid((0, 0, 8, 4), 0.05, 170, 90), [(x0, y0), (x1, y0), (x1, y1), (x0, y1)]
    window, inside = grid.patch(outline)
    assert inside.sum() == grid.mask([outline])[window].sum() == grid.mask([outline]).sum()
