"""A small version of `benchmarks.maps`."""

from importlib.resources import files
from pathlib import Path

import numpy as np
import pytest

from benchmarks.laser import RESOLUTION_M, scanned
from benchmarks.map_scoring import Sheet, scored
from world_io.disk.folder import Folder
from world_io.loading import load


def example(name):
    return load(Folder(Path(str(files("worlds"))) / name), name).model


def assert_recovered(counts):
    assert counts["rooms_found"] >= 0.9 * max(counts["rooms"], counts["rooms_made"])
    assert counts["ways_found"] >= 0.9 * counts["ways"] > 0
    assert counts["cells_off"] < 0.01 * counts["cells"]
    assert counts["routes_clear"] == counts["routes"] > 0
    assert not counts["errors"]


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("ring_office", {}),
        ("supermarket", {"resolution": 0.1}),
        ("family_flat", {"resolution": 0.025}),
        ("family_flat", {"assets": "black"}),
    ],
)
def test_a_generated_world_comes_back_from_its_map(name, options):
    model = example(name)
    assert_recovered(scored(model.layout.levels[0], Sheet.exported(model, **options), routes=1))


def test_a_generated_world_comes_back_from_a_noisy_scan():
    model = example("family_flat")
    level = model.layout.levels[0]
    image, frame = scanned(level, model.assets, np.random.default_rng(0))
    assert_recovered(scored(level, Sheet(image, RESOLUTION_M, frame), routes=1))
