"""What an importer has found, and the files of the world that it makes."""

import re
import unicodedata
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from geometry.assets.asset import NAMED_PLACE, Asset
from geometry.assets.matching import estimate
from geometry.layout.asset_names import AssetName
from geometry.layout.document import WORLD_FORMAT, Defaults, WorldDocument
from geometry.layout.level import Level
from geometry.layout.lights import Light
from geometry.layout.mechanisms import Door, Elevator
from geometry.layout.things import Human, Object
from geometry.layout.zones import Wall, Zone
from geometry.pose import XY, Point, Pose
from geometry.segments import Segment
from kg_core.builder import GraphBuilder
from kg_core.ids import Id, Ids, world_iri
from kg_core.scenario.document import SCENARIO_FORMAT, Scenario
from kg_core.scenario.robots import Robot
from ontology.vocabulary import Vocabulary
from world_io.arena.scenarios import dump_scenario, scenario_path
from world_io.arena.world_yaml import WORLD_FILE, dump_world
from world_io.assets.writer import asset_files
from world_io.disk.journal import Content
from world_io.graph_files.kg_ttl import TURTLE_FILE, dump_kg_ttl
from world_io.importing.places import place_marker

PACKAGES = ("access@1", "core@2", "runtime@1", "social@1", "space@1")
DOMAIN = "Imported"
PERSON = AssetName("arenian")
LONGEST_NAME = 80
LABEL_WORDS = {"obj": "label", "floor": "label", "light": "label", "room": "description"}
"""The other kinds take no such prop, and get a note."""


@dataclass
class Storey:
    """A `Level` that is still being filled."""

    id: str
    zones: list[Zone] = field(default_factory=list)
    walls: list[Wall] = field(default_factory=list)
    doors: list[Door] = field(default_factory=list)
    elevators: list[Elevator] = field(default_factory=list)
    objects: list[Object] = field(default_factory=list)
    humans: list[Human] = field(default_factory=list)
    lights: list[Light] = field(default_factory=list)

    @classmethod
    def of(cls, level: Level) -> Self:
        return cls(level.id, **{key: list(getattr(level, key)) for key in cls(level.id).lists()})

    def lists(self) -> dict[str, tuple[object, ...]]:
        return {key: tuple(own) for key, own in vars(self).items() if key != "id"}

    def spots(self) -> list[XY]:
        """Where its objects and people stand."""
        return [thing.pose.xy for thing in self.objects] + [person.pose.xy for person in self.humans]

    def level(self) -> Level:
        return Level.model_validate(vars(self))


class Survey:
    def __init__(self, packages: Sequence[str] = PACKAGES, ids: Ids | None = None) -> None:
        self._ids, self._packages = ids or Ids(world_iri("imported")), packages
        self.graph = GraphBuilder(self._ids, Vocabulary.of(*packages))
        self.defaults = Defaults()
        self.storeys: list[Storey] = []
        self.other_files: dict[str, bytes] = {}
        """Such as scenarios, by their paths in the world's folder."""
        self.left_out: list[str] = []
        """A sentence for each thing that the world does not carry over."""
        self.assumed: list[str] = []
        """A sentence for each thing that the file does not say, and that was estimated or made up."""
        self._names: set[str] = set()
        self._models: dict[Asset, AssetName] = {}
        self._model_names: set[str] = set()
        self._scenarios: set[str] = set()

    def storey(self, wanted: str) -> Storey:
        taken = {storey.id for storey in self.storeys}
        is_basement = re.fullmatch(r"-\d+", wanted) and wanted not in taken
        self.storeys.append(Storey(wanted if is_basement else _unique(wanted, taken)))
        self.label(Id("floor", self.storeys[-1].id), wanted)
        return self.storeys[-1]

    def name(self, wanted: str) -> str:
        """A name that nothing else in the world has, as close as can be to the wanted one."""
        self._names.add(name := _unique(wanted, self._names))
        return name

    def is_free(self, name: str) -> bool:
        return _unique(name, ()) not in self._names

    def model(self, wanted: str, asset: Asset) -> AssetName:
        """Has the world carry an asset. Equal assets share one folder."""
        if asset not in self._models:
            # Some file systems do not tell cases apart.
            self._model_names.add(name := _unique(wanted.lower(), self._model_names))
            self._models[asset] = AssetName(name, DOMAIN)
        return self._models[asset]

    def assets(self) -> dict[AssetName, Asset]:
        """Those that the world carries, and an estimate for each other model whose name tells one."""
        models = {thing.model for storey in self.storeys for thing in storey.objects}
        estimates = {model: asset for model in models if (asset := estimate(str(model)))}
        return estimates | {model: asset for asset, model in self._models.items()}

    def label(self, entity: Id, text: str) -> None:
        """Keeps what the file called a thing, where its name had to differ."""
        if not text.strip() or text == entity.name:
            return
        if word := LABEL_WORDS.get(entity.kind):
            self.graph.prop(entity, word, text)
        else:
            self.graph.fact(entity, "note", text)

    def place(self, storey: Storey, called: str, pose: Pose, label: str = "") -> Object:
        """A named place: a mark on the floor, which is in nobody's way."""
        model = self.model(NAMED_PLACE, place_marker())
        storey.objects.append(mark := Object(name=self.name(called), model=model, pose=pose._replace(z=0.0)))
        self.label(Id.of(mark), label or called)
        return mark

    def scenario(self, robots: Sequence[Robot]) -> str:
        """Adds one with these robots, and gives its name: `default` if it is the only one."""
        self._scenarios.add(name := _unique("imported" if self._scenarios else "default", self._scenarios))
        scenario = Scenario(format=SCENARIO_FORMAT, robots=tuple(robots))
        self.other_files[scenario_path(name)] = dump_scenario(scenario)
        return name

    def files(self) -> Mapping[str, Content]:
        levels = tuple(storey.level() for storey in self.storeys)
        document = WorldDocument(format=WORLD_FORMAT, defaults=self.defaults, levels=levels)
        files = {
            WORLD_FILE: dump_world(document),
            TURTLE_FILE: dump_kg_ttl(self.graph.graph(self._packages), self._ids),
        }
        return files | self._added_files()

    def _added_files(self) -> dict[str, bytes]:
        files: dict[str, bytes] = {}
        for asset, model in self._models.items():
            files |= asset_files(model, asset)
        return files | self.other_files


def span_of(ends: Segment) -> tuple[Point, Point]:
    return (Point(*ends[0]), Point(*ends[1]))


def _unique(wanted: str, taken: Container[str]) -> str:
    """Letters, digits and `_`, so that it serves in a query, a condition and a path as it is."""
    stem = re.sub(r"\W+", "_", unicodedata.normalize("NFC", wanted)).strip("_")[:LONGEST_NAME] or "unnamed"
    name, number = stem, 1
    while name in taken:
        number += 1
        name = f"{stem}_{number}"
    return name
