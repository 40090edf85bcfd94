"""Opens a world together with the settings of the project that it lies in."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from kg_core.findings import Source, in_order
from world_io.graph_files.packages import extended
from world_io.loading import LoadedWorld, open_world
from world_io.settings import settings_for


def open_in_project(
    spec: str, *, name: str | None = None, base: str | None = None, packages: Sequence[Path] = ()
) -> LoadedWorld:
    return with_packages(open_world(spec, name=name, base=base), packages)


def with_packages(loaded: LoadedWorld, packages: Sequence[Path]) -> LoadedWorld:
    """Adds the packages that `worldgraph.toml` names, and these."""
    files = [*settings_for(loaded.folder.root).packages, *((path, Source(str(path))) for path in packages)]
    if not files:
        return loaded
    findings = list(loaded.model.findings)
    vocabulary = extended(loaded.model.vocabulary, files, findings)
    return replace(loaded, model=replace(loaded.model, vocabulary=vocabulary, findings=in_order(findings)))
