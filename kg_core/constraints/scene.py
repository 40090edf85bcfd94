"""What claims are judged against: a world's graph, and its geometry with any arrangement of objects."""

from collections.abc import Mapping, Sequence
from copy import copy

import shapely
from pyoxigraph import Literal

from geometry.bodies import Assets, is_place
from geometry.layout.acoustics import Sound
from geometry.layout.lights import Light
from geometry.layout.mechanisms import Door, Elevator
from geometry.layout.things import Human, Object
from geometry.layout.zones import Zone
from geometry.pose import XY
from geometry.radii import ROBOT_RADIUS_M
from geometry.site import Furniture, Site
from kg_core.constraints.claim import Claim, UnmeasurableError, as_metres
from kg_core.constraints.passages import Passages
from kg_core.constraints.place import Place, parse_boundary, parse_pose
from kg_core.ids import Id
from kg_core.literals import from_literal
from kg_core.scenario.positions import positions
from kg_core.view import View
from ontology.namespaces import WG
from ontology.spelling import did_you_mean


class Scene:
    """Each look-up raises `UnmeasurableError` if the world does not hold the answer."""

    def __init__(self, view: View, robot_radius: float = ROBOT_RADIUS_M) -> None:
        self.view = view
        self.model = view.model
        self.robot_radius = robot_radius
        self.site = Site.of(self.model.layout, self.model.assets, self.model.topology)
        self.passages = Passages(view)

    def refurnished(self, level: str, objects: Sequence[Object], assets: Assets) -> "Scene":
        """With these objects in place of those on one level. The work done on the building is shared."""
        scene = copy(self)
        scene.site = self.site.refurnished(level, objects, assets)
        return scene

    def with_more(self, furniture: Mapping[str, Furniture]) -> "Scene":
        """With these objects too, by level id. The work done on those that are there already is shared."""
        scene = copy(self)
        scene.site = self.site.with_more(furniture)
        return scene

    def place(self, entity: Id) -> Place:
        if entity.kind == "obj":
            return self._object(entity)
        if entity.kind == "region":
            return self._region(entity)
        entry = self.site.layout.entries.get(entity.name)
        if entry is None or Id.of(entry) != entity:
            return self._posed_in_graph(entity)
        level = self.site.layout.level_of.get(entity.name)
        if level and isinstance(entry, Zone | Elevator) and not entry.shape.is_empty:
            return Place(entity, level.id, entry.shape)
        if level and isinstance(entry, Door):
            return Place(entity, level.id, shapely.LineString(entry.ends))
        if level and isinstance(entry, Human | Light | Sound) and (pose := self.site.layout.pose_of(entry)):
            return Place(entity, level.id, shapely.Point(pose.xy), pose)
        raise UnmeasurableError(f"{entity} has no place on the plan")

    def outline(self, entity: Id) -> Place:
        """Like `place`, for a measurement that needs an object's size."""
        place = self.place(entity)
        if entity.kind == "obj" and place.body is None:
            raise self.unknown_size(entity)
        return place

    def unknown_size(self, entity: Id) -> UnmeasurableError:
        model = self.site.objects[entity.name][1].model
        mend = f"Add an annotation.yaml with a bounding_box for the model '{model}'."
        return UnmeasurableError(f"the size of {entity} is unknown", mend)

    def rooms_at(self, level: str, point: XY) -> list[Id]:
        return [Id("room", name) for name in self.site.shells[level].topology.zones_at([point])[0]]

    def text(self, entity: Id, prop: str) -> str | None:
        return self.model.stated.graph.text(self.model.ids.iri(*entity), WG[prop])

    def amount(self, entity: Id, prop: str) -> float:
        """A prop that is a number of at least 0, and 0 if it is not stated."""
        value = self.model.stated.graph.value(self.model.ids.iri(*entity), WG[prop])
        return as_metres(from_literal(value)) if isinstance(value, Literal) else 0.0

    def leeway(self, claim: Claim, usual: float) -> float:
        """A claim's `slack`, widened by the jitter of the thing that it is about."""
        return claim.metres("slack", usual) + self.amount(claim.scope[0], "jitter")

    def _object(self, entity: Id) -> Place:
        if entity.name not in self.site.objects:
            raise UnmeasurableError(
                f"{entity} is not placed yet", "Run 'worldgraph place', or give it a pose."
            )
        level, thing = self.site.objects[entity.name]
        body = self.site.furniture[level].bodies.get(entity.name)
        shape = body.footprint if body else shapely.Point(thing.pose.xy)
        return Place(entity, level, shape, thing.pose, body, is_place(thing, self.model.assets))

    def _posed_in_graph(self, entity: Id) -> Place:
        if pose := parse_pose(self.text(entity, "pose") or ""):
            return Place(entity, self._only_level(entity), shapely.Point(pose.xy), pose)
        raise UnmeasurableError(f"{entity} has no place on the plan")

    def _region(self, entity: Id) -> Place:
        anchor, written = self._anchor(entity), self.text(entity, "boundary")
        if written is not None:
            if (shape := parse_boundary(written)) is None:
                mend = "Write its corners in order, as in 'POLYGON ((0 0, 2 0, 2 1, 0 0))'."
                raise UnmeasurableError(f"the boundary of {entity} is not a polygon", mend)
            return Place(entity, anchor.level if anchor else self._only_level(entity), shape)
        if anchor:
            return anchor
        for file in self.model.scenarios.values():
            for spot in positions(file.scenario, self.site.layout):
                if spot.role in ("source", "sink") and spot.owner == entity.name and spot.area:
                    return Place(entity, spot.level, spot.area)
        mend = "Give it a boundary, or a room or an object as its anchor."
        raise UnmeasurableError(f"{entity} has no place on the plan", mend)

    def _anchor(self, region: Id) -> Place | None:
        """An anchor is an id, or a bare name of `world.yaml`."""
        if (written := self.text(region, "anchor")) is None:
            return None
        entry = self.site.layout.entries.get(written)
        anchor = Id.of(entry) if entry else Id.parse(written)
        if anchor is None or anchor.kind == "region":
            mend = (
                f"Anchor it to a room, a door or an object.{did_you_mean(written, self.site.layout.entries)}"
            )
            raise UnmeasurableError(f"the anchor '{written}' of {region} is not in world.yaml", mend)
        return self.place(anchor)

    def _only_level(self, entity: Id) -> str:
        if len(self.site.layout.levels) > 1:
            mend = "Give it a room as its anchor." if entity.kind == "region" else None
            raise UnmeasurableError(f"nothing says which level {entity} is on", mend)
        return self.site.layout.levels[0].id
