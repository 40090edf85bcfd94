"""Who travels, and the rules that keep them from a door, a room or a ride."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from pyoxigraph import Literal, Triple

from geometry.radii import ROBOT_RADIUS_M
from geometry.topology import TOLERANCE_M
from kg_core.access import closed_to
from kg_core.constraints.claim import UnmeasurableError
from kg_core.constraints.place import Place
from kg_core.constraints.ways import width_of
from kg_core.ids import Id
from kg_core.routes.planning.building import Building, Passage
from ontology.errors import WorldgraphError
from ontology.namespaces import WG

LARGEST_RADIUS_M = 5.0


@dataclass(frozen=True)
class Traveller:
    radius: float = ROBOT_RADIUS_M
    role: Id | None = None
    avoid: tuple[Place, ...] = ()
    locks: tuple[tuple[Id, bool], ...] = ()
    """Doors that are locked or unlocked, whatever the world says."""
    names: tuple[str, ...] = ()
    """What a gate's `authorized` may call them."""


def radius_for(radius: float | None, profile: str | None) -> float:
    """With both, the wider counts."""
    if radius is not None and not (math.isfinite(radius) and 0 < radius <= LARGEST_RADIUS_M):
        raise WorldgraphError(
            f"The radius must be above 0 and at most {LARGEST_RADIUS_M:g} m, not {radius:g}."
        )
    if profile is None:
        return radius or ROBOT_RADIUS_M
    try:
        return max(radius or 0.0, width_of(Id("profile", profile.removeprefix("profile:"))) / 2)
    except UnmeasurableError as problem:
        raise WorldgraphError(f"Unknown profile '{profile}'. {problem.mend}") from None


class Rules:
    """Each objection is a clause that names its cause."""

    def __init__(self, building: Building, traveller: Traveller) -> None:
        self._building = building
        self._traveller = traveller
        self._objections: dict[Passage, tuple[str, ...]] = {}

    @cached_property
    def closed(self) -> dict[Id, str]:
        """Whatever the traveller is to stay out of or away from."""
        building, role = self._building, self._traveller.role
        found = {place.entity: f"{place.entity} is to be avoided" for place in self._traveller.avoid}
        if role:
            barred = map(building.model.ids.id, closed_to(building.view.graph, building.node(role)))
            found |= {place: self._rule(place, role) for place in sorted(filter(None, barred))}
        return found | {
            building.cabin_of[zone]: why for zone, why in found.items() if zone in building.cabin_of
        }

    @cached_property
    def shut(self) -> dict[Id, str]:
        """The doors that do not open."""
        building, overrides = self._building, dict(self._traveller.locks)
        driven = {building.model.ids.id(door) for _, door in building.view.graph.pairs(WG.drives)}
        found = {}
        for door in building.model.layout.doors:
            entity = Id.of(door)
            is_locked = overrides.get(entity, building.text(entity, WG.locked) == "true")
            if is_locked and (why := self._lock(entity)):
                found[entity] = why
            elif door.trigger_radius <= 0 and entity not in driven and not self._opens_by_itself(entity):
                found[entity] = f"{entity} never opens, as its activation_distance is {door.trigger_radius:g}"
        return found

    def against(self, passage: Passage) -> tuple[str, ...]:
        if passage not in self._objections:
            self._objections[passage] = tuple(self._against(passage))
        return self._objections[passage]

    def _against(self, passage: Passage) -> Iterator[str]:
        portal, needed = passage.portal, 2 * self._traveller.radius
        entered = [passage.there] if passage.there != passage.here else []
        doors = [entity for entity in portal.entities if entity.kind == "door"]
        yield from (self.closed[entity] for entity in (*doors, *entered) if entity in self.closed)
        yield from (self.shut[door] for door in doors if door in self.shut)
        if portal.width < needed - TOLERANCE_M:
            opening = f"the opening from {passage.here} to {passage.there}"
            what = portal.entities[-1] if portal.entities else opening
            yield f"{what} is {portal.width:.2f} m wide, and {needed:.2f} m is needed"
        cabin = self._building.cabins.get(passage.there)
        if cabin and not cabin.accept_outside_calls:
            yield f"{passage.there} takes no calls from outside"

    def _opens_by_itself(self, door: Id) -> bool:
        """It stands open, follows a cycle or has a sensor, whatever its activation distance."""
        text = self._building.text
        return text(door, WG.startsOpen) == "true" or bool(
            text(door, WG.openFor) or text(door, WG.sensorRange)
        )

    def _lock(self, door: Id) -> str | None:
        """`authorized` holds names, or sim paths that end in a name."""
        building = self._building
        listed = building.view.graph.objects(building.node(door), WG.authorized)
        admitted = sorted(name.value for name in listed if isinstance(name, Literal))
        if any(own in (name, name.rpartition("/")[2]) for name in admitted for own in self._traveller.names):
            return None
        return f"{door} is locked" + (f" to all but {' and '.join(admitted)}" if admitted else "")

    def _rule(self, place: Id, role: Id) -> str:
        view, node = self._building.view, self._building.node
        if role in self._building.related(place, WG.bars):
            derivation = view.derived.get(Triple(node(place), WG.bars, node(role)))
            return f"{place} bars {role}" + (f" ({derivation.because})" if derivation else "")
        admitted = " and ".join(map(str, self._building.related(place, WG.restrictedTo)))
        return f"{place} is restricted to {admitted}"
