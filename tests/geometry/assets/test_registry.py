import random
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from geometry.assets.asset import Box, Part
from geometry.assets.fitting import turned
from geometry.assets.masses import inertial, part_masses
from geometry.assets.matching import estimate
from geometry.assets.physics import Physics
from geometry.assets.registry import Registry, built_ins
from ontology.errors import WorldgraphError
from tests.geometry.assets.test_kinds import overlap

ALL = built_ins()


def test_adding_gives_another_registry_and_leaves_the_first_alone():
    more = ALL | {"Lab/mug": ALL["cup"], "Common/desk": ALL["stool"]}
    assert (more["Lab/Object/mug"], more["desk"]) == (ALL["cup"], ALL["stool"])
    assert ("Lab/mug" in ALL, ALL["desk"].category) == (False, "desk")


def test_several_tags_must_all_hold():
    assert list(ALL.tagged("graspable", "library")) == ["book"]


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: ALL["chiar"], "Did you mean 'chair'"),
        (lambda: ALL.tagged("graspble"), "Did you mean 'graspable'"),
        (lambda: ALL["shelf"].surface("shelf2"), "Did you mean 'shelf_2'"),
        (lambda: ALL["cup"].surface("top"), "Nothing can stand on it"),
        (lambda: ALL.tagged("seat", "food").pick(0), "no asset to pick"),
        (lambda: Registry({"../x": ALL["cup"]}), "not by a path"),
        (lambda: Registry({"x": "cup"}), "not an Asset"),
        (lambda: Registry({"x": replace(ALL["cup"], physics=Physics("articulated"))}), "has no joint"),
        (
            lambda: Registry({"x": replace(ALL["cup"], joints=ALL["openable_drawer"].joints)}),
            "must move a part",
        ),
        (lambda: Physics(mass=float("nan")), "above 0"),
        (lambda: Physics(friction=-1), "at least 0"),
    ],
)
def test_a_mistake_is_explained(ask, message):
    with pytest.raises(WorldgraphError, match=message):
        ask()


@pytest.mark.parametrize(
    ("text", "name"), [("MUG", "cup"), ("office_chair", "office_chair"), ("refrig", "fridge")]
)
def test_search_reads_names_and_synonyms(text, name):
    assert name in ALL.search(text)
    assert "bed" not in ALL.search(text)


@given(st.integers())
def test_a_pick_depends_on_the_seed_and_not_on_the_order_of_registration(seed):
    seats = ALL.tagged("seat")
    assert seats.pick(seed) == Registry(dict(reversed(list(seats.items())))).pick(random.Random(seed))


def test_every_candidate_can_be_picked():
    assert {ALL.tagged("food").pick(seed) for seed in range(60)} == set(ALL.tagged("food"))


def test_shelves_count_from_below_and_keep_their_names_when_turned():
    shelf = turned(ALL["shelf"], "-y")
    assert [shelf.surface(f"shelf_{n}").low[2] for n in (1, 2, 3, 4)] == [0.13, 0.55, 0.97, 1.39]


def test_no_asset_has_two_surfaces_of_one_name():
    for name, asset in ALL.items():
        assert len({surface.name for surface in asset.surfaces}) == len(asset.surfaces), name


@pytest.mark.parametrize("name", list(ALL.tagged("background")))
def test_a_backgrounds_surfaces_and_use_space_are_clear_of_its_parts(name):
    asset = ALL[name]
    assert (asset.collision, len(asset.surfaces) >= 3) == ("shape", True)
    assert not any(overlap(free, p.box) for free in (*asset.surfaces, *asset.use_space) for p in asset.parts)


def test_a_guess_at_somebody_elses_model_does_not_move():
    assert (ALL["cup"].physics.type, estimate("Cafe/Mug_02").physics) == ("rigid", Physics())


def test_two_halves_have_the_inertia_of_the_whole():
    halves = [Part("box", Box((x, 0, 0), (x + 1, 3, 4)), (0, 0, 0)) for x in (0, 1)]
    mass, centre, tensor = inertial(halves, part_masses(halves, 12))
    assert (mass, centre) == (12, (1, 1.5, 2))
    assert np.allclose(tensor, np.diag([9 + 16, 4 + 16, 4 + 9]))
