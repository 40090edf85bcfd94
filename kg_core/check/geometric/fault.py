"""Findings about an entry of `world.yaml`."""

from geometry.layout.level import Entry
from geometry.pose import XY
from kg_core.findings import Finding, finding
from kg_core.ids import Id
from kg_core.model import WorldModel


def fault(
    model: WorldModel,
    entry: Entry,
    code: str,
    message: str,
    mend: str,
    point: XY | None,
    *,
    estimated: bool = False,
) -> Finding:
    """A warning, or a note if it rests on an estimated size."""
    level = model.layout.level_of.get(entry.name)
    position = (*point, level.id) if point and level else None
    at, entity = model.source(model.ids.of(entry)), str(Id.of(entry))
    return finding("note" if estimated else "warning", code, message, at, entity, mend, position)
