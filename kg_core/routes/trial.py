"""Sets the follower down at a start, and judges where it stops. Only this side knows the goal."""

from collections.abc import Collection

import shapely

from kg_core.constraints.place import Place
from kg_core.routes.directions.landmarks import Landmarks
from kg_core.routes.directions.names import Names
from kg_core.routes.follower.scenery import Scenery
from kg_core.routes.follower.senses import Senses
from kg_core.routes.follower.walker import Follower
from kg_core.routes.planning.building import Building
from kg_core.routes.planning.ground import Stand

ARRIVAL_M = 1.5
SLIMMEST_FOLLOWER_M = 0.15


class Trial:
    def __init__(
        self, building: Building, landmarks: Landmarks, names: Names, locked: Collection[str], radius: float
    ) -> None:
        model, site = building.model, building.site
        nouns = {
            entity.name: names.thing(entity, thing.kind).words for entity, thing in landmarks.things.items()
        }
        senses = {
            level: Senses(
                Scenery(model.layout, topology, list(site.furniture[level].bodies.values()), nouns, locked),
                min(radius * 0.9, SLIMMEST_FOLLOWER_M),
            )
            for level, topology in model.topology.items()
        }
        self._follower = Follower(senses, set(nouns.values()))

    def failure(self, text: str, start: Stand, heading: float, goal: Place) -> str | None:
        """None if the follower stops in the goal room, or within 1.5 m of any other goal."""
        level, (x, y), lost = self._follower.follow(text, start.level, *start.at, heading)
        if lost:
            return f"it gave up at ({x:.1f}, {y:.1f}), as {lost}"
        allowed = 0.0 if goal.entity.kind in ("room", "elevator") else ARRIVAL_M
        if level == goal.level and goal.shape.distance(shapely.Point(x, y)) <= allowed:
            return None
        return f"it stopped at ({x:.1f}, {y:.1f}) on level {level}, which is not at {goal.entity}"
