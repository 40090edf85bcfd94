"""The objects of one episode, kept alike in the simulator and for those who plan round them."""

import math
from dataclasses import replace

from shapely.geometry.base import BaseGeometry

from geometry.bodies import Body, bodies
from geometry.layout.things import Object
from geometry.pose import Pose
from kg_core.ids import Id
from runtime_bridge.backends.interface import BOX, Backend, Place
from runtime_bridge.episode.stage import Stage
from runtime_bridge.mechanisms.system import Mechanisms
from runtime_bridge.people.crowd import Crowd
from runtime_bridge.scene.things import build_object
from world_io.assets.resolver import resolve_assets

OFFSTAGE = Pose(z=-50.0)
"""Where a moving box waits while it is away."""
SHOVED_M = 0.1
"""A free object that has moved further than this is planned round at its new place."""


class Scenery:
    def __init__(self, stage: Stage, backend: Backend, mechanisms: Mechanisms, crowd: Crowd) -> None:
        """The back end has the stage's scene loaded."""
        self._stage, self._backend, self._mechanisms, self._crowd = stage, backend, mechanisms, crowd
        self.assets = dict(stage.furnished.assets)
        levels = enumerate(stage.furnished.layout.levels)
        self.objects = {thing.name: (index, thing) for index, level in levels for thing in level.objects}
        self.terrains = list(stage.terrains)
        """By level. One is replaced whenever what stands on it changes."""
        self._footprints = [dict(own) for own in stage.footprints]
        self._free: set[str] = set()
        self._boxes: set[str] = set()
        for level, storey in enumerate(stage.scene.storeys):
            for thing in storey.objects:
                if (name := thing.id.name) in mechanisms.movers:
                    backend.remove(thing.id)
                    backend.spawn(level, replace(thing, id=Id(BOX, name), is_free=False))
                    self._boxes.add(name)
                    self._set_footprint(level, name, None)
                elif thing.is_free:
                    self._free.add(name)

    def follow(self) -> None:
        """Takes moving boxes to the simulator, and brings back what has been pushed there."""
        for name, mover in self._mechanisms.movers.items():
            self._backend.teleport(
                Id(BOX, name), Place(mover.level, mover.pose if mover.is_present else OFFSTAGE)
            )
        for name in sorted(self._free):
            place, (_, thing) = self._backend.locate(Id("obj", name)), self.objects[name]
            if place and math.dist(place.pose.xy, thing.pose.xy) > SHOVED_M:
                self._note(name, place.level, thing.replace(pose=place.pose))

    def moving(self, level: int) -> list[Body]:
        """The moving boxes that are on a level now."""
        movers = (m for m in self._mechanisms.movers.values() if m.is_present and m.level == level)
        return bodies((self.objects[m.name][1].replace(pose=m.pose) for m in movers), self.assets)

    def body_of(self, thing: Object) -> Body | None:
        """Looks for the model, if it is new to this episode."""
        if thing.model not in self.assets:
            self.assets |= resolve_assets({thing.model}, (), self._stage.world.asset_folders, []).objects
        return next(iter(bodies([thing], self.assets)), None)

    def spawn(self, level: int, thing: Object) -> None:
        built = build_object(replace(self._stage.furnished, assets=self.assets), thing, freed=False)
        self._backend.spawn(level, built)
        self._free |= {thing.name} if built.is_free else set()
        self._note(thing.name, level, thing)

    def remove(self, name: str) -> None:
        self._backend.remove(self.id_of(name))
        self._free.discard(name)
        self._boxes.discard(name)
        self._forget(name)
        self._mechanisms.place(name, None)

    def teleport(self, name: str, place: Place) -> None:
        """A moving box stays where it is put."""
        thing = self.objects[name][1].replace(pose=place.pose)
        body = self.body_of(thing)
        self._backend.teleport(self.id_of(name), place._replace(pose=body.pose) if body else place)
        self._note(name, place.level, thing)

    def id_of(self, name: str) -> Id:
        """In the simulator."""
        return Id(BOX if name in self._boxes else "obj", name)

    def _note(self, name: str, level: int, thing: Object) -> None:
        if name in self.objects:
            self._forget(name)
        self.objects[name] = (level, thing)
        self._mechanisms.place(name, (level, thing.pose))
        if (body := self.body_of(thing)) and body.is_obstacle:
            self._set_footprint(level, name, body.footprint)
            self._crowd.add_obstacle(name, level, body.footprint, thing.humansim)

    def _forget(self, name: str) -> None:
        level, _ = self.objects.pop(name)
        if name in self._footprints[level]:
            self._crowd.remove_obstacle(name)
        self._set_footprint(level, name, None)

    def _set_footprint(self, level: int, name: str, footprint: BaseGeometry | None) -> None:
        self._footprints[level].pop(name, None)
        if footprint:
            self._footprints[level][name] = footprint
        self.terrains[level] = self._stage.terrain(level, self._footprints[level])
