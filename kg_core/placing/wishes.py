"""Which objects are to be placed, as which models, and in which rooms."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

import networkx
from pyoxigraph import Literal

from geometry.assets.asset import Asset
from geometry.assets.matching import match_kind
from geometry.assets.registry import Registry
from geometry.layout.asset_names import AssetName, as_asset_name
from geometry.layout.things import Object
from geometry.pose import Pose
from kg_core.constraints.claim import Claim, UnmeasurableError
from kg_core.constraints.relations import evaluate
from kg_core.constraints.scene import Scene
from kg_core.ids import Id
from kg_core.placing.requirements import Requirement
from ontology.errors import WorldgraphError
from ontology.namespaces import WG
from ontology.spelling import spelling_or_choices

CARRIED = ("on", "on_top", "in")
APART = ("min_clearance", "not_next_to", "placement", "align_with", "rotation")
"""Relations that say nothing about being in one room."""


class Stock(Protocol):
    """The models that a world can use."""

    @property
    def registry(self) -> Registry: ...

    def find(self, model: AssetName) -> Asset | None: ...


@dataclass(frozen=True)
class Wish:
    thing: Object
    """As it is written, but for its pose and perhaps its model."""
    models: Mapping[AssetName, Asset]
    """Each layout picks one."""
    room: str | None
    """None in a world without zones, where things can only stand on others."""


def chosen(
    scene: Scene, again: Collection[str], stated: Sequence[Requirement]
) -> tuple[list[str], list[Requirement]]:
    """The objects to place, and what keeps each on the support that it has now. What they carry moves too."""
    model = scene.model
    anchors = {name for r in stated if r.claim.kind == "is_anchor" for name in r.objects}
    wished = filter(None, map(model.ids.id, model.stated.unplaced))
    unplaced = sorted(entity.name for entity in wished if entity not in model.sources)
    moved = [name for word in again for name in _meant(scene, word, unplaced, anchors)]
    names = list(dict.fromkeys([*unplaced, *moved]))
    carriers = {r.objects[0]: r.objects[1] for r in stated if r.claim.kind in CARRIED and len(r.objects) == 2}
    resting = {a: b for a, b in _resting(scene) if a not in carriers} if again else {}
    for name in names:  # The list grows on the way, so that a whole stack moves.
        if name in anchors:
            raise WorldgraphError(f"obj:{name} is an anchor, so it is never moved and needs a pose.")
        names += (a for a, b in (carriers | resting).items() if b == name and a not in names)
    pairs = ((Id("obj", name), Id("obj", resting[name])) for name in names if name in resting)
    return names, [Requirement(Claim("on_top", pair)) for pair in pairs]


def wishes(scene: Scene, names: Sequence[str], stated: Sequence[Requirement], stock: Stock) -> list[Wish]:
    rooms, found = _rooms(scene, names, stated), []
    for name in names:
        models = _models(scene, name, stock)
        if name in scene.site.objects:
            thing = scene.site.objects[name][1]
        elif name in scene.model.layout.entries:
            raise _mistake(
                scene, name, f"has the name of {Id.of(scene.model.layout.entries[name])}. Rename it."
            )
        else:
            scale = scene.amount(Id("obj", name), "scale") or 1.0
            thing = Object(name=name, model=next(iter(models)), pose=Pose(), scale=(scale, scale, scale))
        found.append(Wish(thing, models, rooms[name]))
    return found


def _meant(scene: Scene, word: str, unplaced: Sequence[str], anchors: Collection[str]) -> list[str]:
    """An object, or all in a room that have a size and are no anchors."""
    site = scene.site
    known = {Id("obj", name) for name in (*site.objects, *unplaced)}
    known |= {Id.of(zone) for zone in site.layout.floor_zones}
    spellings = {spelling: entity for entity in sorted(known) for spelling in (entity.name, str(entity))}
    if (entity := spellings.get(word)) is None:
        choices = [spelling for spelling, e in spellings.items() if (spelling == e.name) != (":" in word)]
        raise WorldgraphError(f"There is no object or room '{word}'.{spelling_or_choices(word, choices)}")
    if entity.kind == "obj":
        return [entity.name]
    level = site.layout.level_of[entity.name].id
    bodies = (b for b in site.furniture[level].bodies.values() if not b.asset.is_background)
    return [b.name for b in bodies if b.name not in anchors and entity in scene.rooms_at(level, b.pose.xy)]


def _resting(scene: Scene) -> Iterator[tuple[str, str]]:
    for furniture in scene.site.furniture.values():
        for body in (body for body in furniture.bodies.values() if body.pose.z > 0):
            for other in furniture.obstacles_near(body.footprint.centroid, 0.0):
                claim = Claim("on_top", (Id("obj", body.name), Id("obj", other.name)))
                if other.heights[0] < body.heights[0] and evaluate(scene, claim).holds:
                    yield body.name, other.name


def _models(scene: Scene, name: str, stock: Stock) -> dict[AssetName, Asset]:
    entity, graph = Id("obj", name), scene.model.stated.graph
    node = scene.model.ids.iri(*entity)
    names, tags = (
        sorted(value.value for value in graph.objects(node, word) if isinstance(value, Literal))
        for word in (WG.oneOf, WG.withTag)
    )
    try:
        names += stock.registry.tagged(*tags) if tags else ()
        if tags and not names:
            raise ValueError(f"No asset has all of the tags {', '.join(tags)}.")
        models = [as_asset_name(name) for name in names or [_only_model(scene, entity, stock)]]
    except (ValueError, WorldgraphError) as problem:
        raise _mistake(scene, name, f"has no model. {problem}") from None
    found = {}
    for model in models:
        if (asset := stock.find(model)) is None:
            advice = spelling_or_choices(str(model), stock.registry)
            raise _mistake(scene, name, f"has the model '{model}', whose size is unknown.{advice}")
        found[model] = asset
    return found


def _only_model(scene: Scene, entity: Id, stock: Stock) -> str:
    if entity.name in scene.site.objects:
        return str(scene.site.objects[entity.name][1].model)
    if model := scene.text(entity, "model"):
        return model
    words = scene.text(entity, "category") or scene.text(entity, "label") or entity.name
    if words in stock.registry:
        return words
    of_kind = (name for name, asset in stock.registry.items() if asset.category == words)
    if kind := next(of_kind, None) or match_kind(words):
        return kind
    advice = spelling_or_choices(words, stock.registry)
    raise ValueError(f"No asset is a '{words}'.{advice} Give it a model or a category.")


def _rooms(scene: Scene, names: Sequence[str], stated: Sequence[Requirement]) -> dict[str, str | None]:
    """The one that contains it, else that of the nearest thing along its relations, else the one it is in."""
    model = scene.model
    links: networkx.Graph[Id] = networkx.Graph()
    moving = {Id("obj", name) for name in names}
    links.add_nodes_from(moving)
    for holder, member in model.stated.graph.pairs(WG.contains):
        room, thing = model.ids.id(holder), model.ids.id(member)
        if room and room.kind == "room" and thing in moving:
            links.add_edge(thing, room, weight=0)
    for claim in (r.claim for r in stated if r.claim.kind not in APART and moving & {*r.claim.scope}):
        links.add_edges_from(((claim.scope[0], other) for other in claim.scope[1:]), weight=1)
    zones = [zone.name for zone in model.layout.floor_zones]
    rooms: dict[str, str | None] = {}
    for name in names:
        steps = networkx.single_source_dijkstra_path_length(links, Id("obj", name))
        fixed = [entity for entity in sorted(steps, key=lambda e: (steps[e], e)) if entity not in moving]
        known = (room for entity in [*fixed, Id("obj", name), *steps] for room in _rooms_of(scene, entity))
        rooms[name] = next(known, zones[0] if len(zones) == 1 else None)
        if rooms[name] is None and (zones or len(model.layout.levels) > 1):
            example = f"room:{zones[0] if zones else 'hall'} contains obj:{name}"
            raise _mistake(scene, name, f"is in no room. State one, as in '{example}'.")
    return rooms


def _rooms_of(scene: Scene, entity: Id) -> list[str]:
    """The smallest first, since a booth may lie in a hall."""
    try:
        place = scene.place(entity)
    except UnmeasurableError:
        return []
    rooms = [entity] if entity.kind == "room" else scene.rooms_at(place.level, place.centre)
    return [room.name for room in sorted(rooms, key=lambda room: scene.place(room).shape.area)]


def _mistake(scene: Scene, name: str, predicate: str) -> WorldgraphError:
    return WorldgraphError(f"{scene.model.source(scene.model.ids.iri('obj', name))}: obj:{name} {predicate}")
