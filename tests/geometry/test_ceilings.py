import pytest

from geometry.ceilings import ceiling_heights, wall_tops
from geometry.layout.asset_names import AssetName
from tests.reading import level_of
from tests.support import room, world

STYLES = {AssetName("tall"): 3.5, AssetName("low"): 1.0}


def level(ceiling, kind, y):
    wall = {"path": [[0, y], [4, y]], "kind": kind}
    return level_of(world({"zones": [room("a", 0, 0, 4, 4, walls=False, ceiling=ceiling)], "walls": [wall]}))


@pytest.mark.parametrize(
    ("ceiling", "kind", "y", "heights"),
    [
        (True, "tall", 2, {"a": 3.5}),
        (True, "tall", -0.3, {"a": 3.5}),
        (True, "tall", -0.4, {"a": 2.0}),
        (True, "low", 0, {"a": 2.0}),
        ({"height": 2.5}, "tall", 0, {"a": 2.5}),
        (False, "tall", 0, {}),
    ],
)
def test_a_ceiling_without_a_height_rests_on_the_tallest_wall_near_it(ceiling, kind, y, heights):
    assert ceiling_heights(level(ceiling, kind, y), STYLES) == heights


@pytest.mark.parametrize(
    ("ceiling", "y", "top"), [({"height": 3}, 0, 3), ({"height": 3}, -1, 2), (False, 0, 2)]
)
def test_a_wall_reaches_the_ceiling_of_a_zone_that_it_borders(ceiling, y, top):
    assert wall_tops(level(ceiling, "plain", y), STYLES) == [top]
