"""Finds and words a route in a served world."""

from kg_core.routes.router import Voice
from worldgraph.server.library import Served
from worldgraph.server.shapes import RouteRequest
from worldgraph.server.work.worlds import opened


def route(world: Served, asked: RouteRequest) -> dict[str, object]:
    with opened(world) as own:
        router, voice = own.router, Voice(asked.style, asked.language, asked.seed)
        traveller = router.traveller(asked.radius, asked.profile, asked.role, asked.avoid)
        journey = router.between(traveller, asked.start, asked.to, asked.via, asked.heading)
        return router.route(journey, voice, verify=asked.verify).to_json()
