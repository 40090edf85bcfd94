"""The placing of one room: its problem for the solver, and attempts until the judge passes one."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.assets.asset import Collision
from geometry.bodies import Assets, Body
from geometry.layout.asset_names import AssetName
from geometry.layout.mechanisms import DOOR_MARGIN_M
from geometry.layout.things import Object
from geometry.layout.zones import Zone
from geometry.placement.problem import Conflict, Problem, Thing
from geometry.placement.relations.relation import Relation
from geometry.placement.room import Room
from geometry.placement.solver import Solver
from kg_core.constraints.claim import UnmeasurableError
from kg_core.constraints.coordinates import angles_of
from kg_core.constraints.scene import Scene
from kg_core.ids import Id
from kg_core.placing.judge import Judge, Judgement
from kg_core.placing.requirements import Requirement
from kg_core.placing.translation import relation_for
from kg_core.placing.wishes import Wish
from kg_core.prose import show_list

UNSIZED_M = 0.3
"""The floor that is left free on each side of the origin of an object of unknown size."""
SHOWN = 4


class Attempt(NamedTuple):
    objects: Sequence[Object]
    conflicts: Sequence[str]
    """Why the search gave up, if it did."""
    judgement: Judgement

    @property
    def is_valid(self) -> bool:
        return not self.conflicts and self.judgement.is_valid


class Job:
    def __init__(
        self,
        scene: Scene,
        wishes: Sequence[Wish],
        requirements: Sequence[Requirement],
        assets: Assets,
        collision: Collision,
        *,
        is_alone: bool,
    ) -> None:
        """`requirements` name only what is in the scene or wished for. A job that is not alone is quicker
        for looking at nothing but its room, so the whole needs judging once more."""
        self._wishes, self._assets, self._collision = wishes, assets, collision
        layout, room = scene.model.layout, wishes[0].room
        self.level = layout.level_of[room].id if room else layout.levels[0].id
        zone = layout.entries.get(room or "")
        self._room = Room.of(scene.site.shells[self.level], zone) if isinstance(zone, Zone) else None
        rooms = {wish.thing.name: wish.room for wish in wishes}
        self._requirements = [
            r for r in requirements if not rooms.keys().isdisjoint(r.objects) or self._is_near(scene, r)
        ]
        self._named = {name for requirement in self._requirements for name in requirement.objects}
        if not is_alone and self._room:
            near = scene.site.furniture[self.level].objects
            scene = scene.refurnished(self.level, [t for t in near if self._matters(scene, t, 1.0)], assets)
        self._scene = scene
        self.judge = Judge(
            scene, rooms, requirements if is_alone else self._requirements, whole_building=is_alone
        )
        self._solvers: dict[tuple[AssetName, ...], tuple[Solver, Mapping[Relation, Requirement]]] = {}

    def attempts(self, random: Random) -> Iterator[Attempt]:
        """Endless. Where objects have several models to choose from, each attempt chooses anew."""
        searches = {}
        while True:
            models = tuple(random.choice([*wish.models]) for wish in self._wishes)
            if models not in self._solvers:
                self._solvers[models] = self.solver(models)
            solver, origins = self._solvers[models]
            if models not in searches:
                searches[models] = solver.attempts(random)
            found = next(searches[models])
            poses = (found.poses.get(f"obj:{wish.thing.name}") for wish in self._wishes)
            # Rounded, so that what is judged is what the file will hold.
            objects = [
                wish.thing.replace(model=model, pose=pose.rounded())
                for wish, model, pose in zip(self._wishes, models, poses, strict=True)
                if pose
            ]
            conflicts = [_told(conflict, origins) for conflict in found.conflicts]
            yield Attempt(objects, conflicts, self.judge.judge({self.level: objects}, self._assets))

    def solver(self, models: Sequence[AssetName]) -> tuple[Solver, Mapping[Relation, Requirement]]:
        scene, room, furniture = self._scene, self._room, self._scene.site.furniture[self.level]
        fixed = [
            Body(body.thing.replace(name=f"obj:{name}"), body.asset)
            for name, body in furniture.bodies.items()
            if self._matters(scene, body.thing, 0.0)
        ]
        things = [self._thing(wish, model) for wish, model in zip(self._wishes, models, strict=True)]
        assets = {**{body.name: body.asset for body in fixed}, **{t.name: t.asset for t in things}}
        origins: dict[Relation, Requirement] = {}
        landmarks: dict[str, BaseGeometry] = {}
        for requirement in self._requirements:
            try:
                relation = relation_for(scene, requirement, assets)
                others = [
                    scene.outline(m) for m in requirement.claim.scope if relation and str(m) not in assets
                ]
            except UnmeasurableError as problem:
                raise requirement.refusal(problem, scene.model.file) from None
            if relation and all(place.level == self.level for place in others):
                origins[relation] = requirement
                landmarks |= {str(place.entity): place.shape for place in others}
        if room:
            unsized = (
                shapely.Point(t.pose.xy).buffer(UNSIZED_M, cap_style="square") for t in furniture.unsized
            )
            room = replace(room, reserved=[*room.reserved, *filter(room.shape.intersects, unsized)])
        whole = Problem(room, things, [*origins], fixed, landmarks, scene.robot_radius, self._collision)
        return Solver(whole), origins

    def _thing(self, wish: Wish, model: AssetName) -> Thing:
        entity, roll, pitch = Id.of(wish.thing), wish.thing.pose.roll, wish.thing.pose.pitch
        for requirement in self._requirements:
            if requirement.claim.kind == "rotation" and requirement.claim.scope[0] == entity:
                with suppress(UnmeasurableError):  # Its relation is refused next, with its line.
                    _, roll, pitch = angles_of(requirement.claim)
        jitter, degrees = (self._scene.amount(entity, prop) for prop in ("jitter", "jitterDegrees"))
        asset = self._assets[model]
        if wish.thing.pose.z and not {"wall_mounted", "overhead"}.isdisjoint(asset.tags):
            asset = replace(asset, elevation=wish.thing.pose.z + asset.bounds.low[2])
        return Thing(str(entity), asset, wish.thing.scale, roll, pitch, jitter, math.radians(degrees))

    def _matters(self, scene: Scene, thing: Object, distance: float) -> bool:
        body = scene.site.furniture[self.level].bodies.get(thing.name)
        shape = body.footprint if body else shapely.Point(thing.pose.xy)
        return not self._room or thing.name in self._named or self._room.shape.dwithin(shape, distance)

    def _is_near(self, scene: Scene, requirement: Requirement) -> bool:
        """Whether it keeps floor clear around something fixed that is in the room, or at its edge."""
        if requirement.claim.kind != "keep_clear":
            return False
        try:
            place = scene.outline(requirement.claim.scope[0])
            requirement.claim.metres("min")
        except UnmeasurableError:
            return False
        if place.level != self.level or self._room is None:
            return place.level == self.level
        if place.body is not None or place.entity.kind == "room":
            return self._room.shape.intersects(place.shape.centroid)  # Walls part it from other rooms.
        return self._room.shape.dwithin(place.shape, DOOR_MARGIN_M)


def _told(conflict: Conflict, origins: Mapping[Relation, Requirement]) -> str:
    asked = show_list([origins[relation] for relation in conflict.relations], SHOWN)
    blocking = show_list(conflict.obstacles[:SHOWN], SHOWN)
    causes = [f" In conflict: {asked}." if asked else "", f" In the way: {blocking}." if blocking else ""]
    return f"{conflict.thing} found no place.{''.join(causes)}"
