import math
from collections.abc import Iterator
from pathlib import Path

import pytest
import yaml
from shapely import Point, Polygon, affinity, box

from geometry.assets.asset import Face
from geometry.assets.fitting import fitted, turned
from geometry.assets.kinds import catalogue
from geometry.assets.matching import FOREIGN_FACE, estimate, match_kind


def test_every_kind_and_synonym_matches_its_own_kind() -> None:
    for kind, asset in catalogue().items():
        for name in (kind, *asset.synonyms):
            assert match_kind(name) == kind, name


@pytest.mark.parametrize(
    "name",
    [
        "OfficeChair",
        "office-chair",
        "OFFICE_CHAIR",
        "officechairblue",
        "Office Chairs",
        "Chair_Office_Red",
        "Props/SM_OfficeChair_07c",
        "aws_robomaker_office_ChairB_02",
        "model://office_chair/model.sdf",
        "C:\\props\\office_chair.usd",
        "https://example.org/1.0/Someone/models/Office%20Chair/3",
    ],
)
def test_spelling_prefixes_and_variants_do_not_matter(name: str) -> None:
    assert match_kind(name) == "office_chair"


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("Book_Shelves", "bookshelf"),
        ("ArmChair", "armchair"),
        ("tvstand", "tv_stand"),
        ("X-Ray", "xray_machine"),
    ],
)
def test_compounds_match_whether_split_or_run_together(name: str, kind: str) -> None:
    assert match_kind(name) == kind


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("Table_Lamp", "table_lamp"),
        ("Lamp_Table", "side_table"),
        ("ToiletPaper", "toilet_paper"),
        ("SofaCushion", "pillow"),
        ("DeskWithLaptop", "desk"),
        ("Stack_of_Pallets", "pallet"),
        ("Canon_Printer", "printer"),
    ],
)
def test_the_head_noun_decides(name: str, kind: str) -> None:
    assert match_kind(name) == kind


@pytest.mark.parametrize(
    ("name", "kind"),
    [("Hospital/Bed", "hospital_bed"), ("Hotel/Bed", "bed"), ("Hospital/Bunk_Bed", "bunk_bed")],
)
def test_the_domain_only_breaks_ties(name: str, kind: str) -> None:
    assert match_kind(name) == kind


@pytest.mark.parametrize(
    "name",
    [
        *("", "/", "SM_01a", "Red", "椅子", "x" * 10_000),
        *("ToiletBrush", "ChairLeg", "vegetable", "bedroom", "Chair/Thing"),
        *("HeatSink", "DishRack", "StreetLamp", "PowerPlant", "ToyPiano", "ManOnSofa"),
        *("BookStore", "bookstore_large_01", "Piano_Shop"),
    ],
    ids=lambda name: name[:20],
)
def test_a_name_that_does_not_tell_gives_no_match(name: str) -> None:
    assert match_kind(name) is None


@pytest.mark.parametrize(("name", "kind"), [("BookStore_Chair", "chair"), ("Shelf_Store", "store_shelf")])
def test_what_stands_in_a_shop_still_matches(name: str, kind: str) -> None:
    assert match_kind(name) == kind


def test_an_unmatched_model_has_no_estimate() -> None:
    assert estimate("Spaceship") is None


def test_an_estimate_is_marked_as_one() -> None:
    asset = estimate("Lobby/Couch_B")
    assert asset is not None
    assert (asset.category, asset.estimated) == ("sofa", True)


def test_an_estimate_fitted_to_known_bounds_is_no_longer_one() -> None:
    asset = estimate("Lobby/Couch_B")
    assert asset is not None
    assert not fitted(asset, asset.bounds, "+y").estimated


def placed_models(world: Path) -> Iterator[tuple[str, list[float], list[Polygon]]]:
    """Each object's model and pose, with the zones of its level."""
    for level in yaml.load((world / "world.yaml").read_bytes(), yaml.CSafeLoader)["levels"]:
        zones = [Polygon(zone["polygon"]) for zone in level["zones"]]
        for item in level.get("objects", []):
            yield item["model"], item["pose"], zones


def area_through_walls(world: Path, face: Face) -> float:
    """How much of the estimated footprints sticks out of the zones they stand in, in square metres."""
    area = 0.0
    for model, pose, zones in placed_models(world):
        if (asset := estimate(model)) and isinstance(pose, list):
            x, y, yaw = pose if len(pose) == 3 else (*pose[:2], 0.0)
            bounds = turned(asset, face).bounds
            footprint = affinity.rotate(box(*bounds.low[:2], *bounds.high[:2]), math.degrees(yaw))
            footprint = affinity.translate(footprint, x, y)
            area += min(((footprint - zone).area for zone in zones if zone.covers(Point(x, y))), default=0)
    return area


def test_at_least_40_models_of_a_real_hospital_get_a_kind_found_in_hospitals(corpus: Path) -> None:
    models = {model for model, _, _ in placed_models(corpus / "arena/hospital_1")}
    assets = filter(None, map(estimate, models))
    assert sum(not {"hospital", "lab"}.isdisjoint(asset.tags) for asset in assets) >= 40


@pytest.mark.parametrize("world", ["hospital_1", "three_storied_residential"])
def test_estimates_fit_real_rooms_better_than_if_they_faced_along_x(corpus: Path, world: str) -> None:
    folder = corpus / "arena" / world
    assert area_through_walls(folder, FOREIGN_FACE) < area_through_walls(folder, "+x") / 2
