"""Every check of one world."""

from geometry.radii import ROBOT_RADIUS_M
from kg_core.check.geometric.checks import geometric_findings
from kg_core.check.movers import unknown_movers
from kg_core.check.package_words import misspelt_own_words
from kg_core.check.policy import with_mend
from kg_core.check.shacl.engines import EngineName
from kg_core.check.shacl.shapes import shape_findings
from kg_core.check.stated_words import graph_mistakes
from kg_core.findings import Finding, InvalidWorldError, in_order
from kg_core.view import View


def check_view(
    view: View, *, engine: EngineName = "shifty", robot_radius: float | None = None
) -> tuple[Finding, ...]:
    model = view.model
    findings = [*model.findings, *model.scenario_findings, *graph_mistakes(model), *unknown_movers(model)]
    try:
        findings += misspelt_own_words(view)
        findings += shape_findings(view, engine)
        findings += geometric_findings(view, robot_radius=robot_radius or ROBOT_RADIUS_M)
    except InvalidWorldError as refusal:
        findings += refusal.findings
    return in_order(map(with_mend, findings))
