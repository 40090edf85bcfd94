"""Turns another tool's file into a world, and holds the result to `check`."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from pydantic import ValidationError

from kg_core.findings import Finding
from kg_core.view import View
from ontology.errors import WorldgraphError, own_words
from world_io.disk.folder import Folder
from world_io.disk.journal import Content
from world_io.importing.formats import FORMATS, format_of
from world_io.importing.original import Original
from world_io.loading import LoadedWorld, load
from worldgraph.checking import CheckOptions, findings_of


@dataclass(frozen=True)
class Imported:
    format: str
    files: Mapping[str, Content]
    loaded: LoadedWorld
    left_out: tuple[str, ...]
    assumed: tuple[str, ...]

    @cached_property
    def _findings(self) -> list[Finding]:
        return list(findings_of(View(self.loaded.model), None, CheckOptions()))

    def errors(self) -> list[Finding]:
        return [finding for finding in self._findings if finding.severity == "error"]

    def warnings(self) -> list[Finding]:
        return [finding for finding in self._findings if finding.severity == "warning"]


def imported(original: Original, wanted: str | None = None) -> Imported:
    if os.path.isdir(original.path):
        raise WorldgraphError(f"{original.file} is a folder. Name the file to import.")
    if not os.path.isfile(original.path):
        raise WorldgraphError(f"There is no file {original.file}.")
    for folder in original.resource_paths:
        if not os.path.isdir(folder):
            raise WorldgraphError(f"There is no folder {folder}.")
    name = format_of(original, wanted)
    if not FORMATS[name].is_layout and (original.onto or original.seed is not None):
        raise WorldgraphError(
            f"--seed and --onto are for Kachaka layouts, and {original.file} is {FORMATS[name].title}."
        )
    try:
        survey = FORMATS[name].read(original)
        original.require_no_errors()
        files = survey.files()
    except ValidationError as failure:
        # Each number of a file can be in range, and what is worked out from them not.
        cause = own_words(failure.errors()[0]["msg"])
        raise WorldgraphError(
            f"{original.file} gives a {failure.title.lower()} that no world can hold: {cause}"
        ) from None
    loaded = load(Folder(changes=files), original.path.name.partition(".")[0] or "imported")
    assumed = (*map(str, original.findings), *survey.assumed)
    return Imported(name, files, loaded, tuple(survey.left_out), assumed)
