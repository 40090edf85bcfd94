"""Datasets of routes: seeded, balanced by length and split by world."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, chain, islice, zip_longest
from random import Random

import shapely

from kg_core.constraints.place import Place
from kg_core.ids import Id
from kg_core.routes.planning.ends import point
from kg_core.routes.planning.planner import shortest
from kg_core.routes.planning.traveller import Traveller
from kg_core.routes.route import Route, Waypoint
from kg_core.routes.router import Journey, Router
from kg_core.routes.trial import ARRIVAL_M
from ontology.errors import UnmetRequestError
from ontology.namespaces import WG
from worldgraph.routing import Narrator

DATASET_FORMAT = "worldgraph-routes/1"
HELD_OUT_SHARE = 0.1
LENGTH_BINS = 4
PILOT_ROUTES = 60
DRAWS_PER_ROUTE = 20
OBJECT_SHARE = 0.3
SHORTEST_M = 2.0
STOREY_M = 3.0
"""Worlds give their levels no height, and Habitat's coordinates need one."""


def splits(worlds: Sequence[str], seed: int) -> dict[str, str]:
    """A tenth of the worlds, and at least one, for each split that is held out, as far as the worlds go."""
    shuffled = Random(seed).sample(sorted(worlds), len(worlds))
    count = max(1, round(HELD_OUT_SHARE * len(worlds)))
    held_out = (["val_unseen"] * count + ["test"] * count)[: len(worlds) - 1]
    return dict(zip_longest(shuffled, held_out, fillvalue="train"))


class Sampler:
    """Draws routes in one world, from a random pose to a room or an object."""

    def __init__(self, router: Router, traveller: Traveller, narrator: Narrator, random: Random) -> None:
        self._router, self._traveller, self._narrator, self._random = router, traveller, narrator, random
        building, closed = router.building, router.ground(traveller).rules.closed
        levels = building.model.layout.levels
        zones = [Id.of(zone) for level in levels for zone in level.floor_zones]
        self._rooms = [
            building.scene.place(z) for z in zones if z not in building.cabin_of and z not in closed
        ]
        things = (Id.of(thing) for level in levels for thing in level.objects)
        self._things = [building.scene.place(thing) for thing in things if building.text(thing, WG.category)]

    def routes(self, count: int) -> Iterator[tuple[Journey, Route]]:
        """As many from each quarter of the world's range of lengths, unless one quarter runs dry."""
        draws = filter(
            None, (self._draw() for _ in range(DRAWS_PER_ROUTE * (count + PILOT_ROUTES) * bool(self._rooms)))
        )
        pilot = list(islice(draws, PILOT_ROUTES)) if count else []
        if not pilot:
            return
        lengths = sorted(journey.plan.length for journey in pilot)
        low, high = lengths[0], lengths[int(0.95 * (len(lengths) - 1))]
        edges = [low + (high - low) * n / LENGTH_BINS for n in range(1, LENGTH_BINS)]
        wanted = [(count + n) // LENGTH_BINS for n in self._random.sample(range(LENGTH_BINS), LENGTH_BINS)]
        spare: list[Journey] = []
        for journey in chain(pilot, draws):
            quarter = bisect_right(edges, journey.plan.length)
            if not wanted[quarter]:
                spare += [journey] if len(spare) < 2 * count else []
            elif route := self._narrated(journey):
                wanted[quarter] -= 1
                yield journey, route
                if not any(wanted):
                    return
        yield from islice(((own, route) for own in spare if (route := self._narrated(own))), sum(wanted))

    def _narrated(self, journey: Journey) -> Route | None:
        try:
            return self._narrator.narrate(self._router, journey)
        except UnmetRequestError:
            return None

    def _draw(self) -> Journey | None:
        random, start = self._random, self._pose()
        if self._things and (len(self._rooms) == 1 or random.random() < OBJECT_SHARE):
            goal: Place | None = random.choice(self._things)
        else:
            goal = random.choice(self._rooms) if len(self._rooms) > 1 else self._pose(faced=False)
        plan = shortest(self._router.ground(self._traveller), [start], [[goal]]) if start and goal else None
        return (
            self._router.facing(self._traveller, plan, None) if plan and plan.length >= SHORTEST_M else None
        )

    def _pose(self, faced: bool = True) -> Place | None:
        room = self._random.choice(self._rooms)
        west, south, east, north = room.shape.bounds
        x, y, yaw = (
            round(self._random.uniform(*span), 2) for span in ((west, east), (south, north), (-3.14, 3.14))
        )
        floor = self._router.ground(self._traveller).finder(room.level)
        is_free = shapely.contains_xy(room.shape, x, y) and floor.is_free((x, y))
        return point(room.level, x, y, yaw if faced else None) if is_free else None


def record(
    world: str,
    split: str,
    narrator: Narrator,
    levels: Sequence[str],
    journey: Journey,
    route: Route,
) -> Mapping[str, object]:
    """One line of a dataset, but for its number. `docs/routes.md` describes each field."""
    heights = {level: index * STOREY_M for index, level in enumerate(levels)}

    def in_habitat(at: Waypoint) -> list[float]:
        return [at.x, heights[at.level], -at.y + 0.0]

    first, last, half_turn = route.path[0], route.path[-1], (route.heading - math.pi / 2) / 2
    goal = journey.plan.goal.entity
    return {
        "format": DATASET_FORMAT,
        "world": world,
        "split": split,
        "style": narrator.voice.style,
        "language": narrator.voice.language,
        "instruction": {"instruction_text": route.text},
        "start": {**first._asdict(), "yaw": route.heading},
        "goal": {**last._asdict(), "entity": str(goal) if goal.kind in ("room", "obj") else None},
        "path": route.path,
        "length": route.length,
        "rooms": route.rooms,
        "alignment": list(_alignment(route)),
        "verified": route.verified,
        "scan": world,
        "heading": round((math.pi / 2 - route.heading) % math.tau, 6),
        "distance": route.length,
        "instructions": [route.text],
        "scene_id": world,
        "start_position": in_habitat(first),
        "start_rotation": [0.0, round(math.sin(half_turn), 6), 0.0, round(math.cos(half_turn), 6)],
        "goals": [{"position": in_habitat(last), "radius": ARRIVAL_M}],
        "reference_path": list(map(in_habitat, route.path)),
        "info": {"geodesic_distance": route.length},
    }


def numbered(line: Mapping[str, object], number: int) -> Mapping[str, object]:
    return {**line, **dict.fromkeys(("path_id", "episode_id", "trajectory_id"), number)}


def _alignment(route: Route) -> Iterator[Mapping[str, object]]:
    words = accumulate((len(step.text.split()) for step in route.steps), initial=0)
    points = accumulate((len(step.path) - 1 for step in route.steps), initial=0)
    for step, word, first in zip(route.steps, words, points, strict=False):
        yield {
            "text": step.text,
            "words": [word, word + len(step.text.split())],
            "path": [first, first + len(step.path)],
            "entities": step.entities,
        }
