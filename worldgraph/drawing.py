"""Draws a world's plan with what its graph and its findings add."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pyoxigraph import NamedNode

from geometry.drawing.marks import Mark
from geometry.drawing.plan import draw_plan
from geometry.drawing.trail import Stretch, Trail
from geometry.layout.level import Entry
from kg_core.findings import SEVERITIES, Finding, Position
from kg_core.ids import Id
from kg_core.view import View
from ontology.errors import WorldgraphError
from ontology.namespaces import WG

if TYPE_CHECKING:
    from kg_core.routes.route import Route


def picture_format(path: Path) -> Literal["png", "svg"]:
    if path.suffix.lower() not in (".png", ".svg"):
        raise WorldgraphError(f"Cannot draw to {path}: the name must end in .png or .svg.")
    return "png" if path.suffix.lower() == ".png" else "svg"


def plan(
    view: View, format: Literal["png", "svg"], findings: Iterable[Finding] = (), route: "Route | None" = None
) -> bytes:
    model = view.model
    return draw_plan(
        model.layout,
        model.assets,
        format=format,
        title=model.name,
        room_types=room_types(view),
        marks=list(_marks(view, sorted(findings, key=lambda finding: SEVERITIES.index(finding.severity)))),
        trail=_trail(route) if route else None,
        labels=object_labels(view),
    )


def room_types(view: View) -> dict[str, str]:
    return _by_name(view, (zone for level in view.model.layout.levels for zone in level.zones), WG.type)


def object_labels(view: View) -> dict[str, str]:
    return _by_name(view, (thing for level in view.model.layout.levels for thing in level.objects), WG.label)


def _by_name(view: View, entries: Iterable[Entry], prop: NamedNode) -> dict[str, str]:
    return {each.name: text for each in entries if (text := view.graph.text(view.model.ids.of(each), prop))}


def _trail(route: "Route") -> Trail:
    return Trail([Stretch(step.text, step.path) for step in route.steps], route.heading)


def _marks(view: View, findings: Iterable[Finding]) -> Iterator[Mark]:
    for finding in findings:
        if position := finding.position or position_of(view, finding.entity):
            yield Mark(position[2], position[:2], finding.message, finding.severity)


def position_of(view: View, entity: str | None) -> Position | None:
    model, known = view.model, Id.parse(entity or "")
    if known is None or known.name not in model.layout.level_of:
        return None
    x, y = (view.graph.text(model.ids.iri(*known), axis) for axis in (WG.x, WG.y))
    return (float(x), float(y), model.layout.level_of[known.name].id) if x and y else None
