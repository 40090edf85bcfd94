"""The formats that can be imported. Adding one means a module and a line in `FORMATS`."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ontology.errors import WorldgraphError
from ontology.spelling import spelling_or_choices
from world_io.importing.original import Original
from world_io.importing.survey import Survey


class Format(NamedTuple):
    title: str
    recognises: Callable[[Original], bool]
    read: Callable[[Original], Survey]


FORMATS: Mapping[str, Format] = {}
"""The first that recognises a file reads it, so those without a mark of their own come last."""


def format_of(original: Original, wanted: str | None = None) -> str:
    if wanted is not None and wanted not in FORMATS:
        raise WorldgraphError(f"Cannot import from '{wanted}'.{spelling_or_choices(wanted, FORMATS)}")
    if name := wanted or next((name for name, own in FORMATS.items() if own.recognises(original)), None):
        return name
    titles = ", ".join(own.title for own in FORMATS.values())
    raise WorldgraphError(f"{original.file} is none of these: {titles}. If it is, say which with --from.")
