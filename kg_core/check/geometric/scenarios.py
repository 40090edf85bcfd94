"""Starts, goals, spawns and waypoints that lie off the floor, in an obstacle or out of reach."""

import math
from collections import defaultdict
from collections.abc import Iterator

import shapely

from geometry.bodies import Body
from geometry.layout.things import Object
from geometry.radii import PERSON_RADIUS_M
from geometry.site import Obstacles
from geometry.topology import REACH_M, TOLERANCE_M
from kg_core.check.geometric.journeys import Journey, Traveller, journeys, phase_of
from kg_core.check.geometric.objects import misplaced, outside_zones
from kg_core.check.geometric.stage import Stage
from kg_core.constraints.scene import Scene
from kg_core.findings import Finding, finding
from kg_core.model import WorldModel
from kg_core.prose import show_basis, show_length, show_point
from kg_core.scenario.document import SCENARIO_FORMAT, Scenario, ScenarioFile, ScenarioHuman
from kg_core.scenario.positions import Spot, positions
from kg_core.scenario.robots import DEFAULT_TOLERANCE_M

IN_WALL_M = 0.1
"""A goal or a pedestrian this close to a wall's face is in it. A robot's start needs its whole radius."""
NOUNS = {
    "start": "start of {}",
    "goto": "goal of {}",
    "human": "start of {}",
    "waypoint": "waypoint of {}",
    "source": "source {}",
    "sink": "sink {}",
}


def scenario_faults(scene: Scene) -> Iterator[Finding]:
    for file in (_residents(scene.model), *scene.model.scenarios.values()):
        yield from _Rehearsal(scene, file).findings()


def _residents(model: WorldModel) -> ScenarioFile:
    """The pedestrians of `world.yaml`, as a scenario."""
    people = [(human, level.id) for level in model.layout.levels for human in level.humans]
    humans = tuple(ScenarioHuman.model_construct(**dict(human), level=level) for human, level in people)
    scenario = Scenario.model_construct(format=SCENARIO_FORMAT, humans=humans)
    return ScenarioFile(
        "", scenario, model.file, locate=lambda at: model.source(model.ids.of(people[int(at[1])][0]))
    )


class _Rehearsal:
    def __init__(self, scene: Scene, file: ScenarioFile) -> None:
        self._scene, self._file, self._scenario = scene, file, file.scenario
        spots = list(positions(file.scenario, scene.model.layout))
        self._spots = [spot for spot in spots if spot.role in NOUNS]
        # An object that only names a room is put anywhere in it, so nothing can be said of it.
        self._props = {spot.owner: spot for spot in spots if spot.role == "object" and spot.area is None}
        objects: dict[str, list[Object]] = defaultdict(list)
        for thing in file.scenario.objects:
            if spot := self._props.get(thing.name):
                objects[spot.level].append(thing.replace(pose=spot.pose))
        self._stage = Stage(scene.site, objects, scene.model.assets)

    def findings(self) -> Iterator[Finding]:
        site = self._scene.site
        for level, props in self._stage.props.items():
            for fault in misplaced(site.shells[level], props, [site.furniture[level]]):
                yield fault.at(self._file.source(*self._props[fault.thing.name].path), level)
        # A pedestrian who stays put has the same point as start and as waypoint, and needs telling once.
        faults = {_key(spot): self._misplaced(spot) for spot in reversed(self._spots)}
        yield from filter(None, reversed(faults.values()))
        for journey in journeys(self._scenario, self._spots):
            yield from (found for stop, found in self._out_of_reach(journey) if not faults[_key(stop)])

    def _misplaced(self, spot: Spot) -> Finding | None:
        shell = self._scene.site.shells[spot.level]
        if spot.role in ("source", "sink"):
            return self._without_room(spot)
        if spot.pose.place:
            return None
        if (gap := shell.distance_to_floor(spot.pose.xy)) > REACH_M / 2:
            return self._off_the_floor(spot, outside_zones(gap))
        phase = phase_of(self._scenario, spot)
        if phase and phase.tolerance_radius and phase.tolerance_radius > DEFAULT_TOLERANCE_M:
            return None  # Such a goal marks a landmark, to be approached.
        return self._in_wall(spot) or self._in_furniture(spot)

    def _off_the_floor(self, spot: Spot, where: str) -> Finding:
        return self._finding(spot, "pose-outside-zones", f"lies {where}", "Move it into a room.")

    def _in_wall(self, spot: Spot) -> Finding | None:
        shell, point = self._scene.site.shells[spot.level], shapely.Point(spot.pose.xy)
        needed = self._clearance(spot)
        slabs = shell.wall_slabs[shell.walls_near(point, needed + IN_WALL_M)]
        free = min(shapely.distance(slabs, point).tolist(), default=math.inf)
        return (
            self._in_obstacle(spot, "a wall", free, estimated=False) if free < needed - TOLERANCE_M else None
        )

    def _in_furniture(self, spot: Spot) -> Finding | None:
        """An estimated outline counts only if the spot is in it, and people may be on a seat."""
        point, may_sit = shapely.Point(spot.pose.xy), spot.role in ("human", "waypoint")
        reach = self._scene.robot_radius - TOLERANCE_M if spot.role == "start" else 0.0
        bodies = self._stage.obstacles_near(spot.level, point, reach)
        for body in sorted(bodies, key=lambda body: body.asset.estimated):
            free, estimated = body.footprint.distance(point), body.asset.estimated
            if not (estimated and free) and not (may_sit and _is_seat(body)):
                return self._in_obstacle(spot, f"obj:{body.name}", free, estimated=estimated)
        return None

    def _clearance(self, spot: Spot) -> float:
        return self._scene.robot_radius if spot.role == "start" else IN_WALL_M

    def _in_obstacle(self, spot: Spot, obstacle: str, free: float, *, estimated: bool) -> Finding:
        needed = show_length(self._clearance(spot))
        where = (
            f"lies {show_length(free)} from {obstacle}, {needed} required" if free else f"lies in {obstacle}"
        )
        return self._finding(spot, "pose-in-obstacle", where, "Move it onto free floor.", estimated=estimated)

    def _without_room(self, region: Spot) -> Finding | None:
        def has_room(obstacles: Obstacles) -> bool:
            return bool(self._traveller(region, obstacles).islands(region))

        if has_room("all"):
            return None
        floors = self._scene.site.shells[region.level].floors
        if region.area and not len(floors.query(region.area, "intersects")):
            return self._off_the_floor(region, "outside every zone")
        lack = f"has no free floor {show_length(2 * PERSON_RADIUS_M)} wide"
        return self._finding(
            region, "pose-in-obstacle", lack, "Move or enlarge it.", estimated=has_room("known")
        )

    def _out_of_reach(self, journey: Journey) -> Iterator[tuple[Spot, Finding]]:
        start = journey.start
        is_walled_in = start.role == "start" or self._scene.site.shells[start.level].level.pedestrian_walls
        if not (journey.stops and is_walled_in):
            return
        traveller = self._traveller(start, "all")
        if not (missed := list(traveller.missed(journey))):
            return
        if not traveller.islands(start) and self._misplaced(start):
            return
        surely = {stop.path for _, stop in self._traveller(start, "known").missed(journey)}
        for last, stop in missed:
            origin = last.pose.place or show_point(last.pose.xy)
            level = "" if last.level == stop.level else f" on level {last.level}"
            width = show_length(2 * traveller.radius)
            predicate = f"cannot be reached from {origin}{level}: no way {width} wide leads there"
            mend, estimated = "Move it, or open a way to it.", stop.path not in surely
            yield stop, self._finding(stop, "pose-out-of-reach", predicate, mend, estimated=estimated)

    def _traveller(self, start: Spot, obstacles: Obstacles) -> Traveller:
        radius = self._scene.robot_radius if start.role == "start" else PERSON_RADIUS_M
        return Traveller(
            self._scenario, self._scene.model.layout, self._stage.walkways(radius, obstacles), radius
        )

    def _finding(
        self, spot: Spot, code: str, predicate: str, mend: str, *, estimated: bool = False
    ) -> Finding:
        where = f"in {spot.pose.place}" if spot.pose.place and spot.area else f"at {show_point(spot.pose.xy)}"
        message = f"The {NOUNS[spot.role].format(spot.owner)} {where} {predicate}{show_basis(estimated)}."
        kind = {"robots": None, "humans": "human", "regions": "region"}[str(spot.path[0])]
        entity, at = f"{kind}:{spot.owner}" if kind else None, self._file.source(*spot.path)
        return finding(
            "note" if estimated else "warning", code, message, at, entity, mend, (*spot.pose.xy, spot.level)
        )


def _key(spot: Spot) -> tuple[object, ...]:
    """Robots are judged differently at a start and at a goal, pedestrians alike wherever they are."""
    return spot.path if spot.path[0] != "humans" else (spot.owner, spot.level, spot.pose.xy, spot.pose.place)


def _is_seat(body: Body) -> bool:
    return bool(body.asset.seats) or "seat" in body.asset.tags
