"""Requirements on who may go where, and who can."""

from geometry.reach import flood
from geometry.topology import TOLERANCE_M
from kg_core.access import may_enter
from kg_core.constraints.brief.selection import in_enough_rooms, rooms_of, words
from kg_core.constraints.claim import Claim, Verdict
from kg_core.constraints.no_entry import no_entry
from kg_core.constraints.scene import Scene
from kg_core.constraints.ways import accessible_route, width_of
from kg_core.ids import Id
from kg_core.prose import show_length
from ontology.namespaces import WG

OUTSIDER = "anyone else"
"""A role that no room admits by name."""


def room_access(scene: Scene, claim: Claim) -> Verdict:
    graph, iri = scene.view.graph, scene.model.ids.iri
    admitted, excluded = words(claim, "admits"), words(claim, "excludes")
    if admitted:
        excluded.append(OUTSIDER)

    def fault(room: Id) -> str | None:
        node = iri(*room)
        for role in admitted:
            if not may_enter(graph, iri("role", role), node):
                return f"{room} is closed to {role}"
        for other in graph.objects(node, WG.restrictedTo) if admitted else ():
            if other not in [iri("role", role) for role in admitted]:
                return f"{room} also admits {scene.model.show(other)}"
        for role in excluded:
            if may_enter(graph, iri("role", role), node):
                return f"{room} is open to {role}"
            if not (verdict := no_entry(scene, Claim("no_entry", (Id("role", role), room)))).holds:
                return verdict.because.removeprefix("role:")
        return None

    return in_enough_rooms(scene, claim, fault)


def private_ends(scene: Scene, claim: Claim) -> Verdict:
    ids, onward, door = scene.model.ids, scene.passages.reach.onward, scene.place(claim.scope[0])
    private = set(map(ids.id, scene.view.graph.subjects(WG.hasPurpose, ids.iri("purpose", "private"))))
    starts = scene.rooms_at(door.level, door.centre)
    # Whoever comes in by the door is in that room already, whatever its purpose.
    public = {room: onward[room] for room in list(onward) if room not in private or room in starts}
    annexes = {room for room_type in words(claim, "annex_types") for room in rooms_of(scene, room_type)}
    for room in sorted(flood(starts, onward) - flood(starts, public) - annexes):
        return Verdict(False, f"{room} is reached only through a private room", scene.place(room).position)
    return Verdict(True, "no way leads through a private room")


def accessible_rooms(scene: Scene, claim: Claim) -> Verdict:
    profile, door = claim.scope
    if (way := scene.passages.doorways.get(door)) and way.clear_width < width_of(profile) - TOLERANCE_M:
        widths = f"{show_length(way.clear_width)} free, {show_length(width_of(profile))} required"
        return Verdict(False, f"{door} leaves {widths}", scene.place(door).position)
    for zone in scene.site.layout.floor_zones:
        verdict = accessible_route(scene, Claim("accessible_route", (*claim.scope, Id.of(zone))))
        if not verdict.holds:
            return verdict
    return Verdict(True, f"{profile} can get to every room")
