"""Whether someone of a given width can get from one place to another, past walls and furniture."""

import re
from bisect import bisect_left
from functools import cache
from pathlib import Path

from pyoxigraph import Literal

from geometry.radii import PERSON_RADIUS_M
from geometry.site import Obstacles
from geometry.topology import TOLERANCE_M
from geometry.walkways import Island, Walkways
from kg_core.constraints.claim import Claim, UnmeasurableError, Verdict, as_metres
from kg_core.constraints.place import Place
from kg_core.constraints.scene import Scene
from kg_core.ids import Id
from kg_core.literals import from_literal
from kg_core.prose import show_length
from ontology.namespaces import WG
from ontology.tables import read_table

ARMS_REACH_M = 0.5
"""An object or a point counts as reached from this far."""
WIDTH_STEP_M = 0.05


def traversable(scene: Scene, claim: Claim) -> Verdict:
    robot, start, goal = claim.scope
    if robot.kind != "robot":
        raise UnmeasurableError(f"{robot} is not a robot", "List the robot first, then the two rooms.")
    stated = scene.model.stated.graph.value(scene.model.ids.iri(*robot), WG.radius)
    radius = as_metres(from_literal(stated)) if isinstance(stated, Literal) else scene.robot_radius
    return way(scene, scene.place(start), scene.place(goal), 2 * radius)


def accessible_route(scene: Scene, claim: Claim) -> Verdict:
    profile, start, goal = claim.scope
    if profile.kind != "profile":
        raise UnmeasurableError(f"{profile} is not a profile", "List the profile first, then the two places.")
    return way(scene, scene.place(start), scene.place(goal), width_of(profile))


def flow(scene: Scene, claim: Claim) -> Verdict:
    source, sink = claim.scope
    for region, wrong in ((source, "sink"), (sink, "source")):
        if scene.text(region, "kind") == wrong:
            return Verdict(False, f"{region} is a {wrong}, and the scope lists the source before the sink")
    return way(scene, scene.place(source), scene.place(sink), 2 * PERSON_RADIUS_M)


def way(scene: Scene, start: Place, goal: Place, width: float) -> Verdict:
    def fits(width: float, obstacles: Obstacles = "all") -> bool:
        return _joined(scene.site.walkways(width / 2, obstacles), start, goal, width / 2)

    ends, required = f"from {start.entity} to {goal.entity}", f"{show_length(width)} required"
    if fits(width):
        return Verdict(True, f"a way at least {show_length(width)} wide leads {ends}")
    narrowest = scene.passages.bottleneck(start.entity, goal.entity)
    if narrowest and narrowest.width < width - TOLERANCE_M:
        free = f"{show_length(narrowest.width)} free at {narrowest.door or 'an opening'}"
        return Verdict(False, f"the widest way {ends} has {free}, {required}", narrowest.position)
    # The fewest obstacles that are enough to block the way.
    fewer: tuple[Obstacles, ...] = ("walls", "known")
    obstacles: Obstacles = next((some for some in fewer if not fits(width, some)), "all")
    widths = [step * WIDTH_STEP_M for step in range(2, min(round(width / WIDTH_STEP_M) + 1, 100))]
    passable = widths[: bisect_left(widths, True, key=lambda narrower: not fits(narrower, obstacles))]
    left = f"about {show_length(passable[-1])} free on the widest way" if passable else "no way"
    cause = "the building leaves" if obstacles == "walls" else "furniture leaves"
    return Verdict(False, f"{cause} {left} {ends}, {required}", goal.position, estimated=obstacles == "all")


def _joined(walkways: Walkways, start: Place, goal: Place, radius: float) -> bool:
    reached = walkways.reach(_islands(walkways, start, radius))
    return not reached.isdisjoint(_islands(walkways, goal, radius))


def _islands(walkways: Walkways, place: Place, radius: float) -> set[Island]:
    if place.body is None and place.shape.area > 0:
        return set(filter(None, [walkways.island_of(place.level, place.shape)]))
    return walkways.islands_at(place.level, place.shape, radius + ARMS_REACH_M)


def width_of(profile: Id) -> float:
    words = f"_{re.sub('[^a-z]+', '_', profile.name.lower())}_"
    if widths := [width for word, width in _profiles().items() if f"_{word}_" in words]:
        return max(widths)
    mend = f"Name the profile after one of: {', '.join(_profiles())}."
    raise UnmeasurableError(f"the width that {profile} needs is unknown", mend)


@cache
def _profiles() -> dict[str, float]:
    by_width = read_table(Path(__file__).with_name("profiles.yaml"))
    return {word: width for width, words in by_width.items() for word in words}
