"""A world with the edits that it has had since it was opened or saved."""

import warnings
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pyoxigraph import Triple

from geometry.assets.registry import Registry
from kg_core.check.stated_words import graph_mistakes
from kg_core.editing import EDITED, edited
from kg_core.findings import InvalidWorldError
from kg_core.view import View
from ontology.errors import WorldgraphError
from ontology.package import built_in
from ontology.vocabulary import Vocabulary
from world_io.arena.world_yaml import WORLD_FILE
from world_io.assets.carrying import missing_asset_files
from world_io.assets.registration import current_registry, using
from world_io.baseline import fingerprint
from world_io.disk.folder import Folder
from world_io.disk.journal import Changes
from world_io.graph_files.choice import graph_files
from world_io.graph_files.kg_ttl import TURTLE_FILE
from world_io.graph_files.kg_yaml_reader import YAML_FILE
from world_io.legacy.migration import migration
from world_io.loading import LoadedWorld, load
from world_io.saving import save_as, save_in_place
from worldgraph.checking import CheckOptions, findings_of
from worldgraph.opening import with_packages


@dataclass(frozen=True)
class Draft:
    """An edit rewrites the graph's file in memory and reads it again, so a draft is what a save will give."""

    loaded: LoadedWorld
    original: LoadedWorld
    original_graph: Mapping[str, bytes]
    packages: Sequence[Path]
    registry: Registry
    """The assets that were registered when it was opened."""
    reported: LoadedWorld | None = None
    """The state whose errors are known, if that is not the original."""

    @classmethod
    def of(cls, loaded: LoadedWorld, packages: Sequence[Path] = ()) -> "Draft":
        return cls(loaded, loaded, _graph_bytes(loaded.folder), packages, current_registry())

    def require_editable(self) -> None:
        if self.loaded.is_legacy:
            raise WorldgraphError(
                "A format 1 world cannot be edited. Run 'worldgraph touch --migrate' first."
            )

    def edited(self, view: View, added: Collection[Triple], removed: Collection[Triple]) -> "Draft":
        if not added and not removed:
            return self
        self.require_editable()
        model, stated = view.model, edited(view, added, removed)
        in_use = {package.name: package for package in model.vocabulary.packages}
        brought_in = [built_in(reference) for reference in stated.uses if reference not in model.stated.uses]
        vocabulary = Vocabulary(
            [*in_use.values(), *(package for package in brought_in if package.name not in in_use)]
        )
        # kg.yaml could not hold a misspelt word for `save` to find, so those are refused at once.
        mistakes = graph_mistakes(replace(model, stated=stated, vocabulary=vocabulary))
        refused = ("unknown-word", "geometry-in-graph")
        if new := [
            mistake for mistake in mistakes if mistake.file == EDITED.source.file and mistake.code in refused
        ]:
            raise InvalidWorldError(new)
        folder = self.loaded.folder
        return replace(
            self, loaded=self._read(folder.changed(graph_files(folder, stated, model.ids, vocabulary)))
        )

    def rewritten(self, files: Mapping[str, bytes]) -> "Draft":
        """With these files, and those of the assets that it then uses and does not carry."""
        draft = replace(self, loaded=self._read(self.loaded.folder.changed(files)))
        assets = Folder(changes=draft._missing_assets())
        folder = draft.loaded.folder.changed({name: assets.read(name) for name in assets.changes})
        return replace(draft, loaded=self._read(folder)) if assets.changes else draft

    def accepted(self) -> "Draft":
        """The errors that it has now have been reported, so saving will not refuse them."""
        return replace(self, reported=self.loaded)

    def saved(self, destination: Path | None, *, force: bool) -> tuple["Draft", Path]:
        self.validate()
        folder = self.loaded.folder
        if folder.root and (destination is None or destination.resolve() == folder.root.resolve()):
            destination = self._save_in_place(folder.root)
        elif destination is None:
            raise WorldgraphError("This world has no folder yet. Say where to save it.")
        else:
            folder = folder.changed(migration(self.loaded) if self.loaded.is_legacy else {})
            save_as(folder.changed(self._missing_assets()), destination, force=force)
        with using(self.registry):
            return Draft.of(self._read(Folder.at(destination)), self.packages), destination

    def validate(self) -> None:
        """Raises `InvalidWorldError` with the errors that the edits brought in."""
        known = self.reported or self.original
        if self.loaded is known:
            return
        before, after = (
            [
                f
                for f in findings_of(View(world.model), world.folder.root, CheckOptions())
                if f.severity == "error"
            ]
            for world in (known, self.loaded)
        )
        if new := Counter(map(fingerprint, after)) - Counter(map(fingerprint, before)):
            raise InvalidWorldError(finding for finding in after if fingerprint(finding) in new)

    def _save_in_place(self, root: Path) -> Path:
        if self.loaded is not self.original and _graph_bytes(Folder.at(root)) != self.original_graph:
            raise WorldgraphError(
                f"The graph in {root} has changed since it was opened. Open it and edit it again."
            )
        # What the original had pending is an interrupted save, which any save finishes by itself.
        changes = dict(self.loaded.folder.changes.items() - self.original.folder.changes.items())
        for name, backup in save_in_place(root, changes).backups.items():
            warnings.warn(
                f"Rewriting {root / name} dropped its comments. They are kept in {backup}.", stacklevel=4
            )
        return root

    def _read(self, folder: Folder) -> LoadedWorld:
        model = self.loaded.model
        with using(self.registry):
            return with_packages(load(folder, model.name, model.ids.base), self.packages)

    def _missing_assets(self) -> Changes:
        with using(self.registry):
            return missing_asset_files(self.loaded)


def _graph_bytes(folder: Folder) -> dict[str, bytes]:
    return {name: folder.read(name) for name in (WORLD_FILE, TURTLE_FILE, YAML_FILE) if folder.has(name)}
