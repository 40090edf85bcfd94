"""The `wgf:` functions. They find their arguments in the graph, and the walls in the world's model."""

from collections.abc import Callable
from functools import lru_cache
from weakref import WeakKeyDictionary

import shapely
from pyoxigraph import DefaultGraph, Literal, NamedNode, Store

from geometry.site import Site
from kg_core.ids import Ids
from kg_core.model import WorldModel
from kg_core.query.functions.arguments import ArgumentError, as_geometry, as_number, shown
from kg_core.query.functions.passages import Passages
from kg_core.query.functions.walking import Spot, Walker
from ontology.graph import Term
from ontology.namespaces import RDF, WG

WORLDS_KEPT = 8

_walkers: WeakKeyDictionary[WorldModel, Walker] = WeakKeyDictionary()
"""Working out the floor is slow, and each round of a team's rules would start on it anew."""


class Wayfinding:
    """`model_of` gives the world with an IRI, or raises `ArgumentError` with the reason why not."""

    def __init__(
        self,
        store: Store,
        model_of: Callable[[str], WorldModel],
        *,
        only_world: str | None = None,
        graph: DefaultGraph | None = None,
    ) -> None:
        """Without `graph`, each world is in the graph of its own name."""
        self._store, self._model_of, self._only_world, self._graph = store, model_of, only_world, graph
        self._passages = lru_cache(WORLDS_KEPT)(self._read_passages)

    def walking_distance(self, start: Term, goal: Term, floor: Term | None = None) -> Literal | None:
        walker, here, there = self._between(start, goal, floor)
        metres = walker.distance(here, there)
        return None if metres is None else Literal(round(metres, 3))

    def line_of_sight(self, eye: Term, target: Term, floor: Term | None = None) -> Literal:
        walker, here, there = self._between(eye, target, floor)
        return Literal(walker.sees(here, there))

    def reaches(self, start: Term, goal: Term, *closed: Term) -> Literal:
        """`closed` are doors, elevators and rooms to do without, or a role, which may be given by name."""
        ids = Ids(self._world(start, goal, *closed))
        for room in (start, goal):
            if self._value(room, RDF.type, WG.Room) is None:
                raise ArgumentError(f"{shown(room)} is not a room")
        passages, avoided = self._passages(ids.base), set[Term]()
        for term in closed:
            term = ids.iri("role", term.value) if isinstance(term, Literal) else term
            entity = ids.id(term)
            if entity and entity.kind == "role":
                avoided |= passages.closed_to(term)
            elif any(self._value(term, RDF.type, cls) for cls in (WG.Door, WG.Elevator, WG.Room)):
                avoided.add(term)
            else:
                raise ArgumentError(f"{shown(term)} is not a door, an elevator, a room or a role")
        return Literal(goal in passages.reached(start, frozenset(avoided)))

    def _read_passages(self, world: str) -> Passages:
        graph = self._graph or NamedNode(world)
        return Passages(
            lambda word: (q.triple for q in self._store.quads_for_pattern(None, word, None, graph))
        )

    def _between(self, first: Term, second: Term, floor: Term | None) -> tuple[Walker, Spot, Spot]:
        """A point lies on the floor that is given, or else on the other's, or else on the only one."""
        model = self._model_of(self._world(first, second, floor))
        known = [self._spot(model, term) if isinstance(term, NamedNode) else None for term in (first, second)]
        levels = (
            [self._level(model, floor)] if floor else [s.level for s in known if s] or list(model.topology)
        )
        here, there = (
            spot or _point(term, levels) for spot, term in zip(known, (first, second), strict=True)
        )
        if model not in _walkers:
            _walkers[model] = Walker(Site.of(model.layout, model.assets, model.topology))
        return _walkers[model], here, there

    def _world(self, *terms: Term | None) -> str:
        worlds = {term.value.partition("#")[0] for term in terms if isinstance(term, NamedNode)}
        if len(worlds) > 1:
            raise ArgumentError("its arguments are not all entities of the same world")
        if (world := next(iter(worlds), self._only_world)) is None:
            raise ArgumentError("points alone do not tell the world. Pass a floor as the third argument")
        return world

    def _spot(self, model: WorldModel, entity: NamedNode) -> Spot:
        floor, x, y = (self._value(entity, word) for word in (WG.onFloor, WG.x, WG.y))
        if floor is None or x is None or y is None:
            raise ArgumentError(f"{shown(entity)} has no position")
        return Spot(self._level(model, floor), (as_number(x), as_number(y)))

    @staticmethod
    def _level(model: WorldModel, floor: Term) -> str:
        entity = model.ids.id(floor)
        if entity is None or entity.kind != "floor" or entity.name not in model.topology:
            raise ArgumentError(f"{shown(floor)} is not a floor")
        return entity.name

    def _value(self, subject: Term, word: NamedNode, value: NamedNode | None = None) -> Term | None:
        if not isinstance(subject, NamedNode):
            return None
        return next((quad.object for quad in self._store.quads_for_pattern(subject, word, value)), None)


def _point(term: Term, levels: list[str]) -> Spot:
    """Any other shape stands for a point within it."""
    shape = as_geometry(term)
    if shape.is_empty:
        raise ArgumentError("a geometry is empty")
    if len(levels) > 1:
        raise ArgumentError("points alone do not tell the floor. Pass one as the third argument")
    point = shape.centroid if shape.intersects(shape.centroid) else shapely.point_on_surface(shape)
    return Spot(levels[0], (point.x, point.y))
