"""Plans a way, or says what blocks it."""

from collections.abc import Sequence
from itertools import pairwise

import shapely

from geometry.paths.finder import Path
from kg_core.constraints.place import Place
from kg_core.ids import Id
from kg_core.prose import show_list
from kg_core.routes.planning.ground import CUT_M, Ground, cuts
from kg_core.routes.planning.plan import Plan
from kg_core.routes.planning.search import Search, Squeeze, Stage
from ontology.errors import UnmetRequestError

SLIMMEST_M = 0.05
WIDTH_HALVINGS = 5


class NoRouteError(UnmetRequestError):
    def __init__(self, message: str, blockers: Sequence[str]) -> None:
        super().__init__(f"{message}: {'; '.join(blockers)}.")
        self.blockers = tuple(blockers)


def shortest(ground: Ground, origins: Stage, stages: Sequence[Stage]) -> Plan | None:
    """From any of the origins, through one place of each stage in turn."""
    found = (Search(ground, origin, stages).run() for origin in origins)
    return min((plan for plan, _ in filter(None, found)), key=lambda plan: plan.length, default=None)


def refusal(ground: Ground, origin: Place, stages: Sequence[Stage]) -> NoRouteError:
    """Names the obstacles on the way that has the fewest."""
    goal = show_list([place.entity for place in stages[-1]], conjunction="or")
    message = f"No route from {origin.entity} to {goal}"
    if not ground.stands(origin):
        crowded = f"there is no free floor {2 * ground.radius:.2f} m wide at {origin.entity}"
        return NoRouteError(message, [ground.rules.closed.get(origin.entity, crowded)])
    if forced := Search(ground, origin, stages, lenient=True).run():
        plan, obstacles = forced
        blockers = (why if isinstance(why, str) else _squeeze(ground, why, plan.goal) for why in obstacles)
        return NoRouteError(message, list(dict.fromkeys(blockers)) or ["the way is too tight"])
    return NoRouteError(message, [_gap(ground, [origin, *(stage[0] for stage in stages)])])


def _gap(ground: Ground, places: Sequence[Place]) -> str:
    """Where the graph itself has no way."""

    def leads(here: Place, there: Place) -> bool:
        return Search(ground, here, [[there]], lenient=True).run() is not None

    here, there = next((pair for pair in pairwise(places) if not leads(*pair)), places[-2:])
    if leads(there, here) and not leads(here, there):
        return f"the elevators between {here.entity} and {there.entity} only run the other way"
    return f"no door, opening or elevator leads from {here.entity} to {there.entity}"


def _squeeze(ground: Ground, squeeze: Squeeze, goal: Place) -> str:
    building, level, needed = ground.building, squeeze.level, f"{2 * ground.radius:.2f} m is needed"
    doors = squeeze.passage.portal.entities if squeeze.passage else ()
    where = f"at {doors[-1]}" if doors else f"in {squeeze.room}"
    radius, path = _widest(ground, squeeze)
    line = shapely.LineString(path.points if path else [squeeze.start, squeeze.end])
    closed = [
        entity
        for entity, (own, shape) in ground.keep_out.items()
        if own == level and shape.dwithin(line, ground.radius)
    ]
    if closed:
        return f"the way {where} is closed, since {ground.rules.closed[closed[0]]}"
    near = building.site.furniture[level].obstacles_near(line, radius + SLIMMEST_M)
    things = [
        Id("obj", body.name) for body in sorted(near, key=lambda b: round(b.footprint.distance(line), 2))
    ]
    things = [thing for thing in things if thing != goal.entity] or things
    cause = f"furniture ({show_list(things)}) leaves" if things else "the walls leave"
    left = f"about {2 * radius:.2f} m free" if path else "no way"
    return f"{cause} {left} {where}, and {needed}"


def _widest(ground: Ground, squeeze: Squeeze) -> tuple[float, Path | None]:
    """About the largest radius that gets through, and its path."""
    portals = ground.building.portals_on(squeeze.level)
    others = cuts(
        [portal for portal in portals if not squeeze.passage or portal is not squeeze.passage.portal]
    )

    def path_for(radius: float) -> Path | None:
        finder = ground.building.paths.finder(squeeze.level, radius).less(others, CUT_M)
        path = finder.path(squeeze.start, squeeze.end, snap=SLIMMEST_M)
        return path if path and max(path.start_moved, path.goal_moved) <= radius else None

    low, high = min(SLIMMEST_M, ground.radius), ground.radius
    best = path_for(low)
    for _ in range(WIDTH_HALVINGS if best else 0):
        if path := path_for(middle := (low + high) / 2):
            low, best = middle, path
        else:
            high = middle
    return low, best
