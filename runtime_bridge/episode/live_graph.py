"""A world's graph together with what holds just now."""

from collections.abc import Iterator, Mapping

import shapely
from pyoxigraph import Literal, NamedNode, Triple

from geometry.layout.mechanisms import Door, Elevator
from kg_core.literals import measurement, to_literal
from kg_core.query.dataset import Dataset, quads, vocabulary_quads
from kg_core.query.results import QueryResult
from kg_core.view import View
from ontology.namespaces import RDF, WG
from ontology.package import built_in
from runtime_bridge.episode.episode import Episode

LIVE_GRAPH = NamedNode("urn:worldgraph:live")
AGENT_KIND = "live"

_WORDS = {
    "state": WG.nowState,
    "cabin_door": WG.nowState,
    "open": WG.nowOpen,
    "locked": WG.nowLocked,
    "in_transit": WG.nowInTransit,
    "live_occupants": WG.nowOccupants,
    "occupancy": WG.nowOccupants,
    "active": WG.nowActive,
    "lit": WG.nowLit,
    "sounding": WG.nowSounding,
}
"""By the field that each mirrors."""


class LiveDataset(Dataset):
    """It has a store of its own, so that a world's graph never shows the state of a run."""

    def __init__(self, view: View) -> None:
        super().__init__([view])
        self._view = view
        self.prefixes[AGENT_KIND] = view.model.ids.prefix(AGENT_KIND)
        self.store.extend(vocabulary_quads(built_in("live").triples))

    def ask(self, episode: Episode, sparql: str, params: Mapping[str, object]) -> QueryResult:
        """The graph is written when it is asked, so a run that asks nothing pays nothing."""
        self.store.clear_graph(LIVE_GRAPH)
        self.store.extend(quads(_mirror(episode, self._view), LIVE_GRAPH))
        return self.query(sparql, params=params)

    def _default_graphs(self) -> list[NamedNode]:
        return [*super()._default_graphs(), LIVE_GRAPH]


def _mirror(episode: Episode, view: View) -> Iterator[Triple]:
    ids, layout, mechanisms = view.model.ids, episode.stage.layout, episode.mechanisms
    yield Triple(ids.world, WG.now, measurement(episode.time))
    declared = (ids.id(node) for node in view.graph.subjects(RDF.type, WG.Regime))
    for name in {*mechanisms.regimes, *(regime.name for regime in declared if regime)}:
        yield Triple(ids.iri("regime", name), WG.nowActive, Literal(name in mechanisms.regimes))
    for name, entry in layout.entries.items():
        fields = {"locked": False} if isinstance(entry, Door) else {}
        for field, value in {**fields, **mechanisms.fields.get(name, {})}.items():
            if field in _WORDS:
                yield Triple(ids.of(entry), _WORDS[field], to_literal(value))
            elif field == "target" and value and isinstance(entry, Elevator):
                yield Triple(ids.of(entry), WG.nowTarget, ids.iri("elevator", str(value)))
    agents = episode.agents
    for index, level in enumerate(layout.levels):
        rows = (agents.level == index).nonzero()[0]
        points = [(x, y) for x, y in agents.xy[rows].tolist()]
        for row, (x, y), rooms in zip(
            rows, points, view.model.topology[level.id].zones_at(points), strict=True
        ):
            node = ids.iri(AGENT_KIND, agents.names[row])
            yield Triple(node, RDF.type, WG.LiveAgent)
            yield Triple(node, RDF.type, WG.LiveRobot if agents.is_robot[row] else WG.LivePerson)
            yield Triple(node, WG.name, Literal(agents.names[row]))
            yield Triple(node, WG.nowOnFloor, ids.iri("floor", level.id))
            yield Triple(node, WG.nowX, measurement(x))
            yield Triple(node, WG.nowY, measurement(y))
            cabins = (ids.of(cabin) for cabin in level.elevators if shapely.intersects_xy(cabin.shape, x, y))
            yield from (
                Triple(node, WG.nowIn, area) for area in (*(ids.iri("room", r) for r in rooms), *cabins)
            )
