from pathlib import Path

import pytest

import worldgraph
import worlds

GENERATED = ["city_hotel", "family_flat", "hospital_ward", "ring_office", "supermarket"]


@pytest.mark.parametrize("name", GENERATED)
def test_a_shipped_world_has_a_crowd_and_passes_a_strict_check(name):
    folder = Path(worlds.__file__).with_name(name)
    assert len(list(folder.glob("scenarios/*/scenario.yaml"))) == 2
    assert [f.message for f in worldgraph.open(folder).check().findings if f.severity != "note"] == []
