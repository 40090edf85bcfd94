from collections import Counter
from itertools import product
from pathlib import Path

import pytest

from geometry.assets import kinds
from geometry.assets.asset import Box
from geometry.assets.kinds import catalogue, read_data

DOMAINS = {
    "hospital",
    "office",
    "home",
    "hotel",
    "school",
    "lab",
    "shop",
    "restaurant",
    "library",
    "terminal",
    "warehouse",
}
TRAITS = {
    "tabletop",
    "wall_mounted",
    "seat",
    "against_wall",
    "flat",
    "overhead",
    "graspable",
    "food",
    "openable",
}
TOLERANCE_M = 0.001


def overlap(a: Box, b: Box) -> bool:
    return all(min(a.high[i], b.high[i]) - max(a.low[i], b.low[i]) > TOLERANCE_M for i in range(3))


def test_there_are_at_least_130_kinds() -> None:
    assert len(catalogue()) >= 130


@pytest.mark.parametrize("domain", sorted(DOMAINS))
def test_a_domain_has_kinds_enough_to_furnish_it(domain: str) -> None:
    assert sum(domain in asset.tags for asset in catalogue().values()) >= 15


def test_no_kind_is_defined_in_two_files() -> None:
    files = Path(kinds.__file__).parent.glob("catalogue/*.yaml")
    counts = Counter(kind for file in files for kind in read_data(file))
    assert counts == dict.fromkeys(catalogue(), 1)


def test_every_tag_is_a_domain_or_a_trait() -> None:
    assert {tag for asset in catalogue().values() for tag in asset.tags} == DOMAINS | TRAITS


def test_parts_fill_the_stated_size() -> None:
    for kind, asset in catalogue().items():
        low = [min(part.box.low[i] for part in asset.parts) for i in range(3)]
        high = [max(part.box.high[i] for part in asset.parts) for i in range(3)]
        assert low + high == pytest.approx(asset.bounds.low + asset.bounds.high, abs=TOLERANCE_M), kind


def test_cylinders_and_spheres_are_round_as_simulators_need_them() -> None:
    for kind, asset in catalogue().items():
        for part in asset.parts:
            diameters = part.box.size[: {"box": 1, "cylinder": 2, "sphere": 3}[part.shape]]
            assert min(diameters) == pytest.approx(max(diameters)), kind


def test_the_space_above_a_surface_is_free() -> None:
    for kind, asset in catalogue().items():
        assert not any(overlap(free, part.box) for free, part in product(asset.surfaces, asset.parts)), kind


def test_a_surface_lies_on_a_part() -> None:
    for kind, asset in catalogue().items():
        for surface in asset.surfaces:
            (x0, y0, z), (x1, y1, _) = surface.low, surface.high
            beneath = Box((x0, y0, z - 0.005), (x1, y1, z))
            assert any(overlap(beneath, part.box) for part in asset.parts), kind


def test_use_space_lies_outside_the_object() -> None:
    for kind, asset in catalogue().items():
        assert not any(overlap(space, asset.bounds) for space in asset.use_space), kind


def test_what_stands_against_a_wall_is_not_used_from_behind() -> None:
    for kind, asset in catalogue().items():
        if "against_wall" in asset.tags:
            assert all(space.low[0] >= asset.bounds.low[0] for space in asset.use_space), kind


def test_only_what_hangs_has_an_elevation() -> None:
    for kind, asset in catalogue().items():
        assert (asset.elevation > 0) == ("wall_mounted" in asset.tags or "overhead" in asset.tags), kind


@pytest.mark.parametrize("kind", ["table", "desk", "meeting_table", "lab_bench"])
def test_a_stool_fits_under_a_table(kind: str) -> None:
    assert not any(overlap(catalogue()["stool"].bounds, part.box) for part in catalogue()[kind].parts)


def test_repeated_positions_give_a_table_four_legs() -> None:
    feet = {part.box.centre[:2] for part in catalogue()["table"].parts if part.box.low[2] == 0}
    assert {(round(x, 3), round(y, 3)) for x, y in feet} == set(product((-0.39, 0.39), (-0.74, 0.74)))


def test_no_tabletop_kind_stands_on_a_ball():
    tabletop = ((kind, asset) for kind, asset in catalogue().items() if "tabletop" in asset.tags)
    for kind, asset in tabletop:
        assert "sphere" not in {part.shape for part in asset.parts if part.box.low[2] == 0}, kind
