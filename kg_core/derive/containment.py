"""`wg:contains`, by Arena's rules. Any stated membership of a thing replaces all its derived ones."""

from collections.abc import Iterator

from pyoxigraph import Triple

from geometry.layout.acoustics import Sound
from geometry.layout.level import Layout, Level
from geometry.layout.lights import Light
from geometry.layout.mechanisms import Elevator
from geometry.layout.things import Object
from geometry.pose import Pose
from kg_core.derive.rule import Derived, Known
from ontology.namespaces import WG


def contains(known: Known) -> Iterator[Derived]:
    claimed = {thing for _, thing in known.stated.graph.pairs(WG.contains)}
    for level in known.model.layout.levels:
        for rule in (_on_floor, _in_zone, _on_boundary):
            yield from (derived for derived in rule(known, level) if derived.fact.object not in claimed)


def _on_floor(known: Known, level: Level) -> Iterator[Derived]:
    ids = known.model.ids
    floor, because = ids.iri("floor", level.id), f"level {level.id} lists it"
    for group in (level.zones, level.elevators):
        yield from (Derived(Triple(floor, WG.contains, ids.of(entry)), because) for entry in group)


def _in_zone(known: Known, level: Level) -> Iterator[Derived]:
    model = known.model
    groups = (level.objects, level.elevators, level.lights, level.sounds)
    placed = [(thing, pose) for group in groups for thing in group if (pose := _pose(model.layout, thing))]
    zones_at = model.topology[level.id].zones_at([pose.xy for _, pose in placed])
    for (thing, pose), zones in zip(placed, zones_at, strict=True):
        for zone in zones:
            fact = Triple(known.room(zone), WG.contains, model.ids.of(thing))
            yield Derived(fact, f"its position ({pose.x:g}, {pose.y:g}) lies in the zone's polygon")


def _pose(layout: Layout, thing: Object | Elevator | Light | Sound) -> Pose | None:
    """An attached sound is where its object is, whatever its offset. An attached light is not."""
    carrier = layout.entries.get(thing.attach or "") if isinstance(thing, Sound) else None
    return layout.pose_of(carrier if isinstance(carrier, Object) else thing)


def _on_boundary(known: Known, level: Level) -> Iterator[Derived]:
    for doorway in known.model.topology[level.id].doorways:
        x, y = doorway.door.centre
        for zone in doorway.holders:
            fact = Triple(known.room(zone), WG.contains, known.model.ids.of(doorway.door))
            yield Derived(fact, f"the door's middle ({x:g}, {y:g}) is within 0.3 m of the zone's boundary")
