"""A survey that starts from a copy of a world, and adds to its first level."""

from pathlib import Path

from geometry.assets.asset import Asset
from geometry.layout.asset_names import AssetName
from geometry.layout.level import Level
from kg_core.editing import edited
from kg_core.view import View
from ontology.errors import WorldgraphError
from world_io.arena.scenarios import SCENARIOS
from world_io.arena.world_yaml import WORLD_FILE, dump_world
from world_io.disk.journal import Content
from world_io.graph_files.kg_ttl import TURTLE_FILE, dump_kg_ttl
from world_io.graph_files.kg_yaml_reader import YAML_FILE
from world_io.importing.survey import DOMAIN, Storey, Survey
from world_io.legacy.migration import migration
from world_io.loading import LoadedWorld
from world_io.relinking import relinked

_OUTDATED = (YAML_FILE, "map/")


class Overlay(Survey):
    def __init__(self, world: LoadedWorld) -> None:
        super().__init__(ids=world.model.ids)
        level, model = world.document.levels[0], world.model
        if not isinstance(level, Level):
            raise WorldgraphError(
                f"The first level of {model.name} is linked from '{level.source}'. Lay the layout over that."
            )
        self._world, self._level = world, level
        self.storeys.append(Storey.of(level))
        self._names |= {entity.name for entity in model.entities}
        for scenario in (file.scenario for file in model.scenarios.values()):
            self._names |= {own.name for own in scenario.objects} | {own.name for own in scenario.humans}
        self._models |= {asset: name for name, asset in model.assets.items() if name.domain == DOMAIN}
        self._model_names |= {name.lower() for name in world.folder.children(f"assets/{DOMAIN}/Object")}
        self._scenarios |= set(world.folder.children(SCENARIOS))
        if len(world.document.levels) > 1:
            self.assumed.append(f"The layout lies on the first level, {level.id}.")
        if world.folder.has(YAML_FILE):
            self.assumed.append(
                f"The copy has its graph in {TURTLE_FILE}, as {YAML_FILE} cannot hold motion."
            )

    def assets(self) -> dict[AssetName, Asset]:
        return super().assets() | dict(self._world.model.assets)

    def files(self) -> dict[str, Content]:
        world, model = self._world, self._world.model
        level = self._level.replace(**self.storeys[0].lists())
        document = world.document.replace(levels=(level, *world.document.levels[1:]))
        stated = edited(View(model), list(self.graph.graph(())), ())
        folder = world.folder.changed(migration(world) if world.is_legacy else {})
        copied = {name: content for name, content in folder.files().items() if not name.startswith(_OUTDATED)}
        changed = {WORLD_FILE: dump_world(document), TURTLE_FILE: dump_kg_ttl(stated, model.ids)}
        # Until it is saved, a world without a folder finds its links from the working directory.
        return relinked(self._added_files() | copied | changed, folder.root, Path())
