"""Robot-simulation worlds as knowledge graphs.

>>> import worldgraph
>>> world = worldgraph.generate("An office with three meeting rooms", offline=True)
>>> len(world.query('SELECT ?room { ?room wg:type "meeting_room" }'))
3

Only the names exported here are public. They are imported on first use, to keep the command quick to start.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from worldgraph._shadowing import refuse_shadowed_packages

refuse_shadowed_packages()

if TYPE_CHECKING:
    from geometry.nav.report import NavReport
    from kg_core.check.report import Report
    from kg_core.explain import Explanation
    from kg_core.findings import Finding, InvalidWorldError
    from kg_core.placing.failure import PlacementError
    from kg_core.query.errors import QueryError
    from kg_core.query.results import QueryResult
    from kg_core.routes.route import Route
    from ontology.errors import UnmetRequestError, WorldgraphError
    from runtime_bridge.episode.result import RunResult
    from runtime_bridge.robots.base import Robot
    from runtime_bridge.simulation import Simulation
    from worldgraph import assets
    from worldgraph.api import check, generate, import_world, open
    from worldgraph.crowding import CrowdReport
    from worldgraph.editing import EditReport
    from worldgraph.placing import Placement
    from worldgraph.world import World

__all__ = [
    "CrowdReport",
    "EditReport",
    "Explanation",
    "Finding",
    "InvalidWorldError",
    "NavReport",
    "Placement",
    "PlacementError",
    "QueryError",
    "QueryResult",
    "Report",
    "Robot",
    "Route",
    "RunResult",
    "Simulation",
    "UnmetRequestError",
    "World",
    "WorldgraphError",
    "assets",
    "check",
    "generate",
    "import_world",
    "open",
]

_HOMES = {
    "CrowdReport": "worldgraph.crowding",
    "EditReport": "worldgraph.editing",
    "Explanation": "kg_core.explain",
    "Finding": "kg_core.findings",
    "InvalidWorldError": "kg_core.findings",
    "NavReport": "geometry.nav.report",
    "Placement": "worldgraph.placing",
    "PlacementError": "kg_core.placing.failure",
    "QueryError": "kg_core.query.errors",
    "QueryResult": "kg_core.query.results",
    "Report": "kg_core.check.report",
    "Robot": "runtime_bridge.robots.base",
    "Route": "kg_core.routes.route",
    "RunResult": "runtime_bridge.episode.result",
    "Simulation": "runtime_bridge.simulation",
    "UnmetRequestError": "ontology.errors",
    "World": "worldgraph.world",
    "WorldgraphError": "ontology.errors",
    "check": "worldgraph.api",
    "generate": "worldgraph.api",
    "import_world": "worldgraph.api",
    "open": "worldgraph.api",
}


def __getattr__(name: str) -> object:
    if name == "__version__":
        return import_module("importlib.metadata").version(__name__)
    if name == "assets":
        return import_module(f"{__name__}.assets")
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
