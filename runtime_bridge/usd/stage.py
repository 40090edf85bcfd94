"""The whole of `world.usda`."""

from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pxr import Kind, Sdf, Usd, UsdGeom, UsdPhysics, UsdUtils

from geometry.layout.asset_names import AssetName
from geometry.pose import Pose
from kg_core.ids import Ids
from runtime_bridge.scene.colours import GROUND_COLOUR
from runtime_bridge.scene.elements import Scene, Solid, Storey
from runtime_bridge.usd.archive import Archive
from runtime_bridge.usd.doors import add_door
from runtime_bridge.usd.lights import DAYLIGHT, add_fixture
from runtime_bridge.usd.models import Models
from runtime_bridge.usd.prims import define, entity, identify, label, note, place, scope
from runtime_bridge.usd.shapes import Shapes
from runtime_bridge.usd.things import Objects, add_human, add_solids
from world_io.assets.looks import ModelFiles
from world_io.disk.journal import Content

MAIN_FILE = "world.usda"
FORMAT = "worldgraph-usd/1"
GRAVITY = 9.81
APRON_DROP_M = 0.01
"""What is seen of the ground lies lower, or it would flicker through the floors."""


class UsdExport(NamedTuple):
    files: dict[str, Content]
    remarks: list[str]
    measured: set[AssetName]
    """The models of unsure size that collide with their own meshes."""


def usd_export(scene: Scene, sources: Mapping[AssetName, ModelFiles]) -> UsdExport:
    """The stage, and the files that it refers to by relative paths. The same input gives the same bytes."""
    # While it lives, USD does not print its complaints about models' files. The remarks tell of them.
    _quiet = UsdUtils.CoalescingDiagnosticDelegate()
    with TemporaryDirectory() as folder:
        # References resolve only from a layer that has a place among the files.
        stage = Usd.Stage.CreateNew(str(Path(folder, MAIN_FILE)))
        writer = _Writer(stage, scene, Path(folder), sources)
        text, models = writer.archive.whole_text(), writer.models
    return UsdExport({MAIN_FILE: text.encode(), **models.files}, models.remarks, models.colliding)


class _Writer:
    def __init__(
        self, stage: Usd.Stage, scene: Scene, folder: Path, sources: Mapping[AssetName, ModelFiles]
    ) -> None:
        self.ids, self.world = Ids(scene.iri), _root(stage, scene)
        self.shapes, self.archive = Shapes(self.world), Archive(stage)
        self.models = Models(self.shapes, folder, sources)
        self.objects = Objects(self.shapes, self.models, self.archive)
        self.fixed: list[Sdf.Path] = []
        self.doors: list[Sdf.Path] = []
        self._add_ground(scene)
        for fixture in DAYLIGHT if scene.default_lighting else ():
            add_fixture(scope(self.world, "Daylight"), fixture.light, fixture)
        for storey in scene.storeys:
            level = entity(self.world, self.ids, storey.id, Pose(*storey.origin))
            self._add_structure(level, storey)
            self._add_contents(level, storey)
        self._let_doors_pass()

    def _add_ground(self, scene: Scene) -> None:
        ground = define(UsdGeom.Xform, self.world, "Ground").GetPrim()
        place(ground, Pose(*scene.centre))
        label(ground, "ground")
        plane = define(UsdGeom.Plane, ground, "Plane")
        plane.CreatePurposeAttr(UsdGeom.Tokens.guide)
        UsdPhysics.CollisionAPI.Apply(plane.GetPrim())
        size = (*scene.ground_size, 2 * APRON_DROP_M)
        apron = Solid("box", Pose(z=-2 * APRON_DROP_M), size, GROUND_COLOUR, collides=False)
        self.shapes.solid(ground, "Apron", apron)
        self.fixed.append(ground.GetPath())

    def _add_structure(self, level: Usd.Prim, storey: Storey) -> None:
        for floor in storey.floors:
            prim = self.shapes.floor(scope(level, "Floors"), "_".join(floor.id), floor)
            identify(prim, self.ids, floor.id)
            label(prim, "floor")
            self.archive.take(prim)
        for index, wall in enumerate(storey.walls):
            prim = self.shapes.solid(scope(level, "Walls"), f"wall_{index}", wall)
            identify(prim, self.ids, storey.id)
            label(prim, "wall")
            self.archive.take(prim)
        for cabin in storey.cabins:
            prim = entity(scope(level, "Elevators"), self.ids, cabin.id, cabin.pose)
            label(prim, "elevator")
            add_solids(prim, self.shapes, cabin.solids)
        for door in storey.doors:
            prim = entity(scope(level, "Doors"), self.ids, door.id, door.pose)
            add_door(prim, self.shapes, door)
            self.archive.take(prim)
        self.fixed += [prim.GetPath() for prim in map(level.GetChild, ("Walls", "Elevators")) if prim]
        self.doors += [level.GetChild("Doors").GetPath()] if storey.doors else []

    def _add_contents(self, level: Usd.Prim, storey: Storey) -> None:
        for thing in storey.objects:
            spec = self.archive.take(entity(scope(level, "Objects"), self.ids, thing.id, thing.pose))
            self.objects.add(spec, thing)
            if not thing.is_free:
                self.fixed.append(spec.path)
        for human in storey.humans:
            prim = entity(scope(level, "Humans"), self.ids, human.id, human.pose)
            add_human(prim, self.shapes, human)
            self.fixed.append(self.archive.take(prim).path)
        for light in storey.lights:
            if not light.rides_a_robot:
                switch = define(UsdGeom.Scope, scope(level, "Lights"), f"light_{light.name}").GetPrim()
                identify(switch, self.ids, light.id)
                for index, fixture in enumerate(light.fixtures):
                    add_fixture(switch, f"fixture_{index}", fixture)
                self.archive.take(switch)

    def _let_doors_pass(self) -> None:
        """An open slab rests in a wall or under the floor, so it must meet only what is free to move."""
        if not self.doors:
            return
        fixed, doors = self._group("Fixed", self.fixed), self._group("Doors", self.doors)
        doors.CreateFilteredGroupsRel().SetTargets([fixed.GetPath(), doors.GetPath()])

    def _group(self, name: str, members: list[Sdf.Path]) -> UsdPhysics.CollisionGroup:
        group = define(UsdPhysics.CollisionGroup, scope(self.world, "CollisionGroups"), name)
        group.GetCollidersCollectionAPI().CreateIncludesRel().SetTargets(members)
        group.CreateInvertFilteredGroupsAttr(False)
        return group


def _root(stage: Usd.Stage, scene: Scene) -> Usd.Prim:
    UsdGeom.SetStageUpAxis(stage, UsdGeom.Tokens.z)
    UsdGeom.SetStageMetersPerUnit(stage, UsdGeom.LinearUnits.meters)
    UsdPhysics.SetStageKilogramsPerUnit(stage, UsdPhysics.MassUnits.kilograms)
    stage.GetRootLayer().customLayerData = {"worldgraph": {"format": FORMAT}}
    world = define(UsdGeom.Xform, stage.GetPseudoRoot(), "World").GetPrim()
    stage.SetDefaultPrim(world)
    Usd.ModelAPI(world).SetKind(Kind.Tokens.assembly)
    note(world, "iri", scene.iri)
    physics = define(UsdPhysics.Scene, world, "PhysicsScene")
    physics.CreateGravityDirectionAttr((0, 0, -1))
    physics.CreateGravityMagnitudeAttr(GRAVITY)
    return world
