"""Routes by the doors and the objects as they are now."""

from collections.abc import Sequence
from dataclasses import replace

from kg_core.ids import Id
from kg_core.routes.planning.ends import point
from kg_core.routes.planning.search import Stage
from kg_core.routes.route import Route
from kg_core.routes.router import Router, Voice
from kg_core.view import View
from runtime_bridge.episode.episode import Episode
from runtime_bridge.robots.terrain import Terrain


class LiveRouter:
    def __init__(self, view: View) -> None:
        self._view = view
        self._built: tuple[Sequence[Terrain], Router] | None = None

    def route(self, episode: Episode, origin: str, goal: str, role: str | None) -> Route:
        """From a robot or a person, it is for their size and by the doors that open for them."""
        router, mechanisms, runner = self._router(episode), episode.mechanisms, episode.runners.get(origin)
        shut = mechanisms.shut_for_robots([origin]) if runner else mechanisms.shut_for_person(origin)
        doors = episode.stage.layout.doors
        traveller = replace(
            router.traveller(runner.robot.radius if runner else None, role=role),
            locks=tuple((Id.of(door), door.name in shut) for door in doors),
        )
        journey = router.journey(
            traveller, _places(episode, router, origin), [_places(episode, router, goal)]
        )
        return router.route(journey, Voice())

    def _router(self, episode: Episode) -> Router:
        scenery, site = episode.scenery, episode.stage.site
        if self._built is None or self._built[0] != scenery.terrains:
            still = [
                entry for name, entry in scenery.objects.items() if name not in episode.mechanisms.movers
            ]
            for level, index in episode.stage.levels.items():
                site = site.refurnished(
                    level, [thing for own, thing in still if own == index], scenery.assets
                )
            self._built = (list(scenery.terrains), Router(self._view, site))
        return self._built[1]


def _places(episode: Episode, router: Router, text: str) -> Stage:
    agents = episode.agents
    if (row := agents.rows.get(text)) is None:
        return router.ends.one_of(text)
    pose = agents.pose(row)
    return [point(episode.stage.layout.levels[agents.level[row]].id, pose.x, pose.y, pose.yaw)]
