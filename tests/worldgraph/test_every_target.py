"""The smallest worlds and the oddest names go to every target, and another library reads each back."""

from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
import rdflib
import yaml
from PIL import Image
from pxr import Usd

import worldgraph
from tests.runtime_bridge import casting
from tests.runtime_bridge.usd.reading import complaints
from tests.strategies import AWKWARD_NAMES
from tests.support import door, room, world, write_world
from world_io.loading import open_world
from worldgraph.exports import TARGETS

NAMES = [
    *AWKWARD_NAMES,
    *("a b", "a_b", "a-b", "A_b", "a%20b", "cafe", "cafe\u0301", "1st", "_1st", "world", "__model__"),
    *("a&amp;b", "]]>", "<!-- x", "@a@", "'''", '"""', "a\\", "$(x)", "x" * 300, "x" * 301),
]
MINIMAL = {
    "an empty level": [{}],
    "two empty levels": [{}, {}],
    "a zone without a shape": [{"zones": [{"name": "void"}]}],
    "one zone without walls": [{"zones": [{"name": "a", "polygon": [[0, 0], [2, 0], [0, 2]]}]}],
    "one zone without a floor": [{"zones": [room("a", 0, 0, 2, 2, floor=False, ceiling=False)]}],
    "specks": [{"zones": [room("speck", 0, 0, 0.02, 0.02), room("strip", 1, 0, 50, 0.001)]}],
    "only a wall": [{"walls": [{"path": [[0, 0], [1, 0]]}]}],
    "only a door": [{"doors": [door("d", (0, 0), (0.001, 0), kind="hinged", transition_time=0)]}],
    "only an elevator": [{"elevators": [{"name": "e", "position": [0, 0]}]}],
    "only an unknown model": [{"objects": [{"name": "o", "model": "Zzyzx", "pose": [0, 0]}]}],
    "only a flattened object": [
        {"objects": [{"name": "o", "model": "Round_Table", "pose": [0, 0], "scale": [1e-6, 1, 1e-6]}]}
    ],
    "only a person": [{"humans": [{"name": "h", "model": "Zzyzx", "pose": [0, 0]}]}],
    "only a dark spot": [{"lights": [{"name": "l", "fixture": "spot", "lumens": 0, "pose": [0, 0]}]}],
}


def read_arena(folder):
    return [name for level in open_world(str(folder)).model.layout.levels for name in _names_in(level)]


def _names_in(level):
    lists = (level.zones, level.doors, level.objects, level.humans, level.elevators, level.lights)
    return [level.id, *(entry.name for entries in lists for entry in entries)]


def read_rdf(folder):
    graph = rdflib.Graph().parse(folder / "world.ttl")
    return [str(name) for name in graph.objects(None, rdflib.URIRef("urn:worldgraph:vocab:name"))]


def read_map(folder):
    images = [yaml.safe_load(file.read_bytes())["image"] for file in folder.glob("*.yaml")]
    assert sorted(images) == sorted(file.name for file in folder.glob("*.png"))
    return [Image.open(folder / image).size for image in images]


def read_mjcf(folder):
    model, _ = casting.mujoco_model(folder)
    elements = [(model.body, model.nbody), (model.geom, model.ngeom), (model.site, model.nsite)]
    return [_decoded(element(index).name) for element, count in elements for index in range(count)]


def read_sdf(folder):
    assert casting.sdf_colliders(folder)
    root = ElementTree.parse(folder / "world.sdf").getroot()
    for parent in root.iter():
        names = [child.get("name") for child in parent if child.get("name")]
        assert len(set(names)) == len(names)
        assert not [name for name in names if "::" in name and not name.startswith("gz::")]
    return [_decoded(element.get("name", "")) for element in root.iter()]


def _decoded(name):
    return unquote(name.partition("/")[0].partition(":")[2])


def read_usd(folder):
    stage = Usd.Stage.Open(str(folder / "world.usda"))
    assert complaints(stage) == []
    assert all(prim.GetName().isascii() for prim in stage.Traverse())
    ids = (prim.GetAttribute("worldgraph:id") for prim in stage.Traverse())
    return [found.Get().partition(":")[2] for found in ids if found]


READERS = {
    "arena": read_arena,
    "rdf": read_rdf,
    "map": read_map,
    "mjcf": read_mjcf,
    "sdf": read_sdf,
    "usd": read_usd,
}


def read_back(source, folder):
    opened = worldgraph.open(source)
    for target in TARGETS:
        opened.export(folder / target, to=target)
    return {target: READERS[target](folder / target) for target in TARGETS}


def missing(expected, found):
    return [(target, name) for target, names in found.items() for name in expected if name not in names]


@pytest.mark.parametrize("levels", MINIMAL.values(), ids=MINIMAL)
def test_a_minimal_world_exports_to_every_target(tmp_path, levels):
    found = read_back(write_world(tmp_path / "w", world(*levels)), tmp_path)
    assert len(found.pop("map")) == len(levels)
    assert missing(["0"], found) == []


ENTRIES = {
    "zones": lambda name, x: room(name, x, 0, 1, 1),
    "doors": lambda name, x: door(name, (x, 0), (x + 0.9, 0)),
    "objects": lambda name, x: {"name": name, "model": "<'Zz & yzx\">", "pose": [x, 0]},
    "humans": lambda name, x: {"name": name, "model": "worker", "pose": [x, 0]},
    "elevators": lambda name, x: {"name": name, "position": [3 * x, 0]},
}


@pytest.mark.parametrize("kind", ENTRIES)
def test_names_stay_text_and_stay_apart_in_every_target(tmp_path, kind):
    level = {kind: [ENTRIES[kind](name, x) for x, name in enumerate(NAMES)]}
    found = read_back(write_world(tmp_path / '1 <l\'été> & "co"', world(level)), tmp_path)
    del found["map"]
    assert missing(NAMES, found) == []


def test_the_ids_of_levels_and_lights_stay_text_and_stay_apart_in_every_target(tmp_path):
    bulb = {"fixture": "bulb", "lumens": 1, "pose": [0, 0]}
    levels = [{"id": name, "lights": [bulb | {"name": f"{name}."}]} for name in NAMES]
    found = read_back(write_world(tmp_path / "w", world(*levels)), tmp_path)
    assert len(found.pop("map")) == len(NAMES)
    assert missing([*NAMES, *(f"{name}." for name in NAMES)], found) == []
