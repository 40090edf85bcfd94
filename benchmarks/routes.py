"""How often the follower arrives, and how fast routes are made: `python -m benchmarks.routes`."""

import argparse
import math
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import pairwise, permutations
from pathlib import Path
from random import Random

import shapely

from benchmarks.measuring import Result, corpus, cpu_seconds, print_table
from generative.generation import generate
from kg_core.constraints.place import Place
from kg_core.ids import Id
from kg_core.routes.planning.ends import point
from kg_core.routes.planning.planner import NoRouteError
from kg_core.routes.route import Route
from kg_core.routes.router import MANNERS, Journey, Router, Voice
from kg_core.view import View
from ontology.errors import UnmetRequestError
from world_io.discovery import worlds_below
from world_io.disk.folder import Folder
from world_io.loading import load, open_world

PROMPTS = (
    "A clinic with a waiting room, a reception, five exam rooms and a pharmacy",
    "An office with eight offices, two meeting rooms, a kitchen and two restrooms",
    "A hotel on two floors with a lobby, a restaurant and ten guest rooms",
    "A house with two bedrooms, a bathroom, a kitchen, a dining room and a living room",
    "A school with five classrooms, a library, a gym and a staff room",
    "A warehouse with a storage hall, a packing area, a loading bay and an office",
    "A ward with six patient rooms, each with its own bathroom, and a nurse station",
    "A three-storey lab building with two labs and two offices on each floor",
    "A supermarket with a sales floor, a stockroom, a cold room and a break room",
    "A one-bedroom flat",
    "A library with a reading room, stacks, three study rooms and a cafe",
    "A restaurant with a dining room, a bar, a kitchen, a pantry and a restroom",
    "A hospital floor with a ring corridor, eight patient rooms, two operating rooms and a lab",
    "An L-shaped office with nine offices, a server room and a break room",
    "A U-shaped school with eight classrooms and a cafeteria",
    "A museum with a lobby, three galleries, a shop and two restrooms",
    "A factory with a production hall, a workshop, a locker room and a control room",
)
HEADINGS = 4
OBJECT_GOALS = 25
LENGTHS_M = {10: "0 to 10 m", 20: "10 to 20 m", 40: "20 to 40 m", math.inf: "40 m or more"}
ORDINALS = (
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
)
_SIDE = re.compile(r"\b(left|right)(?=most\b|\b)", re.IGNORECASE)
_ORDINAL = re.compile(rf"\b({'|'.join(ORDINALS[:-1])}|last)\b", re.IGNORECASE)

Tally = dict[tuple[str, str], Counter[str]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generated", type=int, default=50, metavar="N", help="how many worlds to generate")
    count, root = parser.parse_args().generated, corpus()
    rates = list(_rates())
    tally: Tally = defaultdict(Counter)
    with ProcessPoolExecutor() as pool:
        for own in pool.map(_try_source, [*(worlds_below(root) if root else ()), *range(count)]):
            for key, counts in own.items():
                tally[key].update(counts)
    print_table([*_against_targets(tally), *rates])
    for group in ("World", "Style", "Length"):
        print(f"\n| {group} | Texts | Arrived | At the first try |\n| --- | --- | --- | --- |")
        for (kind, name), counts in sorted(
            tally.items(), key=lambda row: row[0] if group == "Length" else ()
        ):
            if kind == group:
                arrived, first = _share(counts, "arrived"), _share(counts, "first")
                print(f"| {name} | {counts['texts']} | {arrived:.1%} | {first:.1%} |")


def _try_source(source: Path | int) -> Tally:
    """A world's folder, or the seed to generate one with."""
    if isinstance(source, Path):
        name, model = f"{source.parent.name}/{source.name}", open_world(str(source)).model
    else:
        prompt = PROMPTS[source % len(PROMPTS)]
        files = generate(prompt, seed=source, offline=True).files
        name, model = (
            f"{prompt.partition(' with ')[0]}, seed {source}",
            load(Folder(changes=files), "world").model,
        )
    tally: Tally = defaultdict(Counter)
    _try_world(name, Router(View(model)), tally)
    print(name, file=sys.stderr, flush=True)
    return tally


def _rooms(router: Router) -> list[Place]:
    building = router.building
    zones = (Id.of(zone) for zone in building.model.layout.floor_zones)
    return [building.scene.place(zone) for zone in zones if zone not in building.cabin_of]


def _try_world(name: str, router: Router, tally: Tally) -> None:
    random, traveller, rooms = Random(name), router.traveller(), _rooms(router)
    things = [router.building.scene.place(Id("obj", thing)) for thing in router.building.site.objects]
    pairs = [
        *permutations(rooms, 2),
        *((random.choice(rooms), thing) for thing in random.sample(things, min(len(things), OBJECT_GOALS))),
    ]
    solids = _solids(router)
    for start, goal in pairs:
        kind = goal.entity.kind
        tally["Pairs", kind]["texts"] += 1
        try:
            plan = router.journey(traveller, [start], [[goal]]).plan
        except NoRouteError:
            tally["Pairs", kind]["refused"] += 1
            continue
        length = next(name for limit, name in LENGTHS_M.items() if plan.length < limit)

        offset = random.uniform(0, math.tau)
        for number in range(HEADINGS):
            journey = router.facing(
                traveller, plan, offset + number * math.tau / HEADINGS + random.uniform(-0.7, 0.7)
            )
            for style in MANNERS:
                voice = Voice(style, seed=number)  # type: ignore[arg-type]
                route, outcomes = _try_journey(router, journey, voice)
                groups = [("World", name), ("Style", style), ("Length", length)] if kind == "room" else []
                for group in (("Goal", kind), *groups):
                    tally[group].update(outcomes)
                if kind == "room":
                    _try_controls(router, journey, voice, route.text, random, tally)
        tally["Paths", "all"].update(["texts", *["crossing"] * _crosses(route, solids)])


def _try_journey(router: Router, journey: Journey, voice: Voice) -> tuple[Route, list[str]]:
    for attempt, route in enumerate(router.wordings(journey, voice)):
        if router.failure(journey, route.text, voice) is None:
            return route, ["texts", "arrived", *["first"] * (attempt == 0)]
    return route, ["texts"]


def _try_controls(
    router: Router, journey: Journey, voice: Voice, text: str, random: Random, tally: Tally
) -> None:
    spoiled = {"sides": _SIDE.sub(lambda side: "right" if side[0].lower() == "left" else "left", text)}
    if found := list(_ORDINAL.finditer(text)):
        old = random.choice(found)
        index = ORDINALS.index(old[0].lower()) if old[0].lower() in ORDINALS else None
        new = ORDINALS[0 if index is None else index + random.choice((1, -1) if index else (1,))]
        spoiled["ordinal"] = text[: old.start()] + new + text[old.end() :]
    for control, wrong in spoiled.items():
        if wrong != text:
            tally["Control", control].update(
                ["texts", *["arrived"] * (router.failure(journey, wrong, voice) is None)]
            )


def _solids(router: Router) -> dict[str, shapely.STRtree]:
    site = router.building.site
    return {
        level: shapely.STRtree([*shell.wall_slabs, *site.furniture[level].footprints("all")])
        for level, shell in site.shells.items()
    } | {"": shapely.STRtree([cabin.shape for cabin in router.building.cabins.values()])}


def _crosses(route: Route, solids: dict[str, shapely.STRtree]) -> bool:
    """A step from one cabin to another is a ride."""
    for here, there in pairwise(route.path):
        cabins = [set(solids[""].query(shapely.Point(end[:2]), "within").tolist()) for end in (here, there)]
        is_walked = here.level == there.level and not (all(cabins) and cabins[0] != cabins[1])
        if is_walked and len(
            solids[here.level].query(shapely.LineString([here[:2], there[:2]]), "intersects")
        ):
            return True
    return False


def _against_targets(tally: Tally) -> Iterator[Result]:
    for style in MANNERS:
        for outcome, what, target in (
            ("arrived", "arrives", 0.98),
            ("first", "arrives at the first try", 0.9),
        ):
            share = _share(tally["Style", style], outcome)
            measured = f"{share:.2%} of {tally['Style', style]['texts']}"
            yield Result(f"Room pairs, {style}: {what}", measured, f"at least {target:.0%}", share >= target)
    things = tally["Goal", "obj"]
    for outcome, what, target in (("arrived", "arrives", 0.98), ("first", "arrives at the first try", 0.9)):
        share = _share(things, outcome)
        yield Result(
            f"Object goals: {what}",
            f"{share:.2%} of {things['texts']}",
            f"at least {target:.0%}",
            share >= target,
        )
    for control, what in (("sides", "left and right swapped"), ("ordinal", "an ordinal changed")):
        counts = tally["Control", control]
        share = _share(counts, "arrived")
        yield Result(f"Arrives with {what}", f"{share:.2%} of {counts['texts']}", "under 25%", share < 0.25)
    paths = tally["Paths", "all"]
    yield Result(
        "Paths through a wall or an object",
        f"{paths['crossing']} of {paths['texts']}",
        "0",
        not paths["crossing"],
    )
    for kind, what in (("room", "Room pairs"), ("obj", "Object goals")):
        yield Result(
            f"{what} without a route", f"{tally['Pairs', kind]['refused']} of {tally['Pairs', kind]['texts']}"
        )


def _rates() -> Iterator[Result]:
    """The world is loaded and its graph derived. Each run has a new router, with nothing remembered."""
    if (root := corpus()) is None:
        return
    view = View(open_world(str(root / "arena" / "hospital_1")).model)
    known, random = Router(view), Random(0)
    rooms, floor = _rooms(known), known.ground(known.traveller()).finder("0")
    poses = (
        point("0", random.uniform(0, 25), random.uniform(0, 34), random.uniform(-3, 3)) for _ in range(10_000)
    )
    free = [pose for pose in poses if floor.is_free(pose.centre)][:1000]
    for what, pairs, verify, target in (
        ("all room pairs", list(permutations(rooms, 2)), False, 200),
        ("all room pairs, verified", list(permutations(rooms, 2)), True, None),
        ("1000 random poses to rooms", [(pose, random.choice(rooms)) for pose in free], False, 200),
        ("1000 random poses to rooms, verified", [(pose, random.choice(rooms)) for pose in free], True, None),
    ):
        rate = len(pairs) / cpu_seconds(
            lambda pairs=pairs, verify=verify: _route_all(Router(view), pairs, verify), 3
        )
        goal, met = (f"at least {target}", rate >= target) if target else ("", None)
        yield Result(f"Routes a CPU second on hospital_1, {what}", f"{rate:.0f}", goal, met)


def _route_all(router: Router, pairs: Sequence[tuple[Place, Place]], verify: bool) -> None:
    traveller = router.traveller()
    for start, goal in pairs:
        with suppress(UnmetRequestError):
            router.route(router.journey(traveller, [start], [[goal]]), Voice(), verify=verify)


def _share(counts: Counter[str], outcome: str) -> float:
    return counts[outcome] / counts["texts"] if counts["texts"] else math.nan


if __name__ == "__main__":
    main()
