"""The last word on a layout. It asks `check`'s own evaluators, and knows nothing of the search."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from geometry.bodies import Assets
from geometry.layout.things import Object
from geometry.site import Furniture
from kg_core.check.geometric.objects import misplaced
from kg_core.check.geometric.reachability import reachability_faults
from kg_core.constraints.claim import Claim, UnmeasurableError
from kg_core.constraints.relations import evaluate
from kg_core.constraints.scene import Scene
from kg_core.findings import Position
from kg_core.ids import Id
from kg_core.placing.requirements import Requirement

FREE_FLOOR = ("keep_clear", "accessible_route", "flow", "traversable", "no_entry", "reachable")
"""The kinds of claim that an object can break without being named in them."""
LAYOUT_CHECKS = ("overlapping-objects", "object-in-wall", "object-in-doorway", "object-outside-zones")
CUT_OFF = "room-cut-off"


class Breach(NamedTuple):
    check: str
    """The kind of a claim, or the code of a layout fault."""
    message: str
    position: Position | None = None
    hard: bool = True


class Judgement(NamedTuple):
    breaches: Sequence[Breach]
    unjudged: Sequence[str]

    @property
    def is_valid(self) -> bool:
        return not any(breach.hard for breach in self.breaches)


class Judge:
    """Judges new objects in a scene. What was broken before they came is not held against them."""

    def __init__(
        self,
        scene: Scene,
        rooms: Mapping[str, str | None],
        requirements: Sequence[Requirement],
        *,
        whole_building: bool = True,
    ) -> None:
        """`rooms` has the room of each new object. Without `whole_building`, only these rooms are walked."""
        self._scene, self._rooms = scene, rooms
        self._own = [r for r in requirements if not rooms.keys().isdisjoint(r.objects)]
        on = [r for r in self._own if r.claim.kind == "on" and r.hard and not r.claim.params.get("overhang")]
        carriers = {r.objects[0]: r.objects[1] for r in on}
        # What stands wholly on an obstacle takes no more floor, so the walkways need not be measured again.
        self._takes_floor = not all(self._is_on_obstacle(name, carriers) for name in rooms)
        general = (r for r in requirements if r.claim.kind in FREE_FLOOR and r not in self._own)
        general = (r for r in general if whole_building or r.claim.kind == "keep_clear")
        self._kept = [r for r in (*general, *self._access()) if self._held_before(r.claim)]
        self._cut_off = self._rooms_cut_off(scene) if whole_building and self._takes_floor else None

    @property
    def checks(self) -> list[str]:
        kinds = [r.claim.kind for r in (*self._own, *self._kept) if r.hard]
        walked = ["reachable", CUT_OFF] if self._takes_floor else []
        return list(dict.fromkeys([*LAYOUT_CHECKS, "contains", *kinds, *walked]))

    def judge(self, objects: Mapping[str, Sequence[Object]], assets: Assets) -> Judgement:
        """`objects` are by level id."""
        site, breaches, unjudged = self._scene.site, [], []
        new = {level: Furniture(things, assets) for level, things in objects.items()}
        scene = self._scene.with_more(new)
        for level, furniture in new.items():
            for fault in misplaced(site.shells[level], furniture, [site.furniture[level]]):
                message = f"obj:{fault.thing.name} {fault.predicate}."
                breaches.append(Breach(fault.code, message, (*fault.thing.pose.xy, level)))
            breaches += self._strays(level, furniture)
        usable = (body for f in new.values() for body in f.bodies.values() if body.asset.use_space)
        sides = [_reachable(Id("obj", b.name)) for b in usable if not b.pose.z and self._rooms[b.name]]
        for requirement in (*self._own, *self._kept, *sides):
            try:
                verdict = evaluate(scene, requirement.claim)
            except UnmeasurableError as problem:
                unjudged.append(f"{requirement} cannot be evaluated: {problem.because}.")
                continue
            if not verdict.holds:
                message = f"{requirement} is broken: {verdict.because}."
                breaches.append(Breach(requirement.claim.kind, message, verdict.position, requirement.hard))
        if self._cut_off is not None:
            breaches += (b for room, b in self._rooms_cut_off(scene).items() if room not in self._cut_off)
        return Judgement(breaches, unjudged)

    def _strays(self, level: str, furniture: Furniture) -> Iterator[Breach]:
        zones = self._scene.site.shells[level].topology.zones_at([t.pose.xy for t in furniture.objects])
        for thing, found in zip(furniture.objects, zones, strict=True):
            if (room := self._rooms[thing.name]) and room not in found:
                yield Breach("contains", f"obj:{thing.name} is not in room:{room}.", (*thing.pose.xy, level))

    def _is_on_obstacle(self, name: str, carriers: Mapping[str, str], seen: Collection[str] = ()) -> bool:
        if name in self._rooms:
            return (
                name in carriers
                and name not in seen
                and self._is_on_obstacle(carriers[name], carriers, {*seen, name})
            )
        bodies = (furniture.bodies.get(name) for furniture in self._scene.site.furniture.values())
        return any(body and body.is_obstacle for body in bodies)

    def _access(self) -> Iterator[Requirement]:
        """For the doors of the rooms, and the objects that are in them already."""
        scene, rooms = self._scene, {Id("room", room) for room in self._rooms.values() if room}
        if not self._takes_floor:
            return
        for door, way in scene.passages.doorways.items():
            if any(Id("room", side) in rooms for side in way.sides):
                yield _reachable(door)
        for level, furniture in scene.site.furniture.items():
            for body in (body for body in furniture.obstacles if body.asset.use_space):
                if not rooms.isdisjoint(scene.rooms_at(level, body.pose.xy)):
                    yield _reachable(Id("obj", body.name))

    def _held_before(self, claim: Claim) -> bool:
        with suppress(UnmeasurableError):
            return evaluate(self._scene, claim).holds
        return False

    @staticmethod
    def _rooms_cut_off(scene: Scene) -> dict[str | None, Breach]:
        faults = (fault for fault in reachability_faults(scene) if fault.code == CUT_OFF)
        return {fault.entity: Breach(CUT_OFF, fault.message, fault.position) for fault in faults}


def _reachable(entity: Id) -> Requirement:
    return Requirement(Claim("reachable", (entity,)))
