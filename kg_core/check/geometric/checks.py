"""The table of geometric checks, and the run through it."""

from collections.abc import Callable, Iterable, Iterator

from geometry.radii import ROBOT_RADIUS_M
from kg_core.check.geometric.constraints import broken_constraints
from kg_core.check.geometric.doors import door_faults
from kg_core.check.geometric.facts import contradicted_facts
from kg_core.check.geometric.objects import object_faults
from kg_core.check.geometric.reachability import reachability_faults
from kg_core.check.geometric.regimes import unasserted_regimes
from kg_core.check.geometric.scale import implausible_size
from kg_core.check.geometric.scenarios import scenario_faults
from kg_core.check.geometric.zones import zone_faults
from kg_core.constraints.scene import Scene
from kg_core.findings import Finding
from kg_core.view import View

CHECKS: tuple[Callable[[Scene], Iterable[Finding]], ...] = (
    contradicted_facts,
    broken_constraints,
    implausible_size,
    zone_faults,
    door_faults,
    reachability_faults,
    object_faults,
    scenario_faults,
    unasserted_regimes,
)


def geometric_findings(view: View, *, robot_radius: float = ROBOT_RADIUS_M) -> Iterator[Finding]:
    scene = Scene(view, robot_radius)
    for check in CHECKS:
        yield from check(scene)
