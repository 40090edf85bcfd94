"""A level's models. The file has only their names, so most sizes are estimates."""

import math

from geometry.assets.asset import FACE_YAW
from geometry.assets.matching import FOREIGN_FACE, estimate
from geometry.bodies import Body
from geometry.layout.asset_names import AssetName
from geometry.layout.things import Human, Object
from geometry.pose import Pose
from kg_core.ids import Id
from kg_core.room_types import plain_words
from world_io.importing.remarks import listed
from world_io.importing.rmf.document import Model
from world_io.importing.rmf.leeway import Leeway, flattened
from world_io.importing.rmf.models import Models
from world_io.importing.rmf.sheet import Sheet
from world_io.importing.survey import PERSON, Survey
from world_io.importing.words import is_called, mentions


class Furnisher:
    def __init__(self, survey: Survey, models: Models) -> None:
        self._survey, self._models = survey, models
        self._estimated: list[str] = []
        self._unsized: list[str] = []
        self._refitted: list[str] = []
        self._flattened: list[str] = []
        self._people: list[str] = []

    def furnish(self, sheet: Sheet) -> None:
        leeway = Leeway(sheet)
        for model in sheet.level.models:
            self._add(sheet, model, leeway)

    def report(self) -> None:
        self._survey.assumed += [
            *listed(
                "These models are on no --resource-path, and their names tell their sizes", self._estimated
            ),
            *listed("These are turned or made smaller, to keep clear of a lane or a wall", self._refitted),
            *listed("These lie flat, since a lane runs over them", self._flattened),
            *listed("These models are people who stand still", self._people),
        ]
        self._survey.left_out += listed("The shapes of the models whose names tell no size", self._unsized)

    def _add(self, sheet: Sheet, model: Model, leeway: Leeway) -> None:
        survey, kind = self._survey, model.asset_name
        called = model.name.rpartition("/")[2].strip() or kind.name
        pose = Pose(*sheet.frame.point(model.xy), model.z, yaw=sheet.frame.yaw(model.yaw))
        asset = estimate(str(kind))
        if asset is None and _is_standing_person(kind):
            pose = Pose(*pose.xy, yaw=math.remainder(pose.yaw + FACE_YAW[FOREIGN_FACE], math.tau))
            sheet.storey.humans.append(Human(name=survey.name(called), model=PERSON, pose=pose))
            self._people.append(kind.name)
            return
        thing = Object(name=survey.name(called), model=kind, pose=pose)
        if called != kind.name:
            survey.label(Id.of(thing), called)
        if measured := self._models.measured(kind):
            thing = thing.replace(model=survey.model(kind.name, measured))
        elif asset:
            self._estimated.append(kind.name)
            thing = self._out_of_the_way(Body(thing, asset), leeway)
        else:
            self._unsized.append(kind.name)
        sheet.storey.objects.append(thing)

    def _out_of_the_way(self, body: Body, leeway: Leeway) -> Object:
        """One that must change gets a model of its own, as a scale would also shrink the real one."""
        thing, asset = body.thing, leeway.fitting(body)
        if asset is body.asset:
            return thing
        (self._refitted if asset else self._flattened).append(thing.name)
        if asset is None:
            thing, asset = thing.replace(pose=thing.pose._replace(z=0.0)), flattened(body.asset)
        return thing.replace(model=self._survey.model(thing.model.name, asset))


def _is_standing_person(model: AssetName) -> bool:
    """`MaleVisitorOnPhone` is one, and `NurseCallButton` is not."""
    head = " ".join(plain_words(model.name)).partition(" on ")[0]
    return (is_called(head, "person") or is_called(head, "role")) and not mentions(head, "resting")
