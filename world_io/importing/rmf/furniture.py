"""A level's models. The file has only their names, so most sizes are estimates, which yield to the lanes."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from importlib.resources import files

import shapely
import yaml

from geometry.assets.asset import FACE_YAW, Asset, Box
from geometry.assets.fitting import fitted
from geometry.assets.matching import FOREIGN_FACE, estimate
from geometry.bodies import FLAT_M, Body
from geometry.layout.asset_names import AssetName
from geometry.layout.things import Human, Object
from geometry.pose import Pose
from geometry.radii import ROBOT_RADIUS_M
from geometry.segments import as_lines
from kg_core.ids import Id
from kg_core.room_types import plain_words
from world_io.importing.rmf.document import Model
from world_io.importing.rmf.models import Models
from world_io.importing.rmf.sheet import Sheet
from world_io.importing.survey import PERSON, Survey

CLEARANCE_M = ROBOT_RADIUS_M + 0.03
SHARES = (1.0, 0.85, 0.7, 0.55, 0.4)
"""What may be left of an estimate's length, and of its width."""
MOST_NAMED = 12


class Furnisher:
    def __init__(self, survey: Survey, models: Models) -> None:
        self._survey, self._models = survey, models
        self._estimated, self._unsized = Counter[str](), Counter[str]()
        self._shrunk: list[str] = []
        self._flattened: list[str] = []
        self._people = 0

    def furnish(self, sheet: Sheet) -> None:
        ways = shapely.STRtree([*as_lines(sheet.lanes), *map(shapely.Point, sheet.stops)])
        for model in sheet.level.models:
            self._add(sheet, model, ways)

    def report(self) -> None:
        assumed, left_out = self._survey.assumed, self._survey.left_out
        if self._estimated:
            assumed.append(f"The sizes of {self._estimated.total()} models are estimated from their names.")
        if self._shrunk:
            assumed.append(f"These are made smaller, since a lane passes them: {_some(self._shrunk)}.")
        if self._flattened:
            assumed.append(f"These lie flat, since a lane runs over them: {_some(self._flattened)}.")
        if self._people:
            assumed.append(f"{self._people} models are named as people, and are people who stand still.")
        if self._unsized:
            kinds = _some([name for name, _ in self._unsized.most_common()])
            left_out.append(
                f"The shapes of {self._unsized.total()} models, whose names tell no size: {kinds}."
            )

    def _add(self, sheet: Sheet, model: Model, ways: shapely.STRtree) -> None:
        survey, kind = self._survey, model.asset_name
        called = model.name.rpartition("/")[2].strip() or kind.name
        pose = Pose(*sheet.frame.point(model.xy), model.z, yaw=sheet.frame.yaw(model.yaw))
        asset = estimate(str(kind))
        if asset is None and _is_standing_person(kind):
            pose = Pose(*pose.xy, yaw=math.remainder(pose.yaw + FACE_YAW[FOREIGN_FACE], math.tau))
            sheet.storey.humans.append(Human(name=survey.name(called), model=PERSON, pose=pose))
            self._people += 1
            return
        thing = Object(name=survey.name(called), model=kind, pose=pose)
        if called != kind.name:
            survey.label(Id.of(thing), called)
        if measured := self._models.measured(kind):
            sheet.storey.objects.append(thing.replace(model=survey.model(kind.name, measured)))
            return
        (self._estimated if asset else self._unsized)[kind.name] += 1
        sheet.storey.objects.append(self._out_of_the_way(Body(thing, asset), ways) if asset else thing)

    def _out_of_the_way(self, body: Body, ways: shapely.STRtree) -> Object:
        """One that must be smaller gets a model of its own, as a scale would also shrink the real one."""

        def blocks(asset: Asset) -> bool:
            trial = replace(body, asset=asset)
            return trial.is_obstacle and len(ways.query(trial.footprint, "dwithin", CLEARANCE_M)) > 0

        if not blocks(body.asset):
            return body.thing
        thing = body.thing
        if smaller := next((asset for asset in _smaller(body.asset) if not blocks(asset)), None):
            self._shrunk.append(thing.name)
        else:
            smaller = replace(_resized(body.asset, 1.0, 1.0, FLAT_M / 2), elevation=0.0, surfaces=())
            thing = thing.replace(pose=thing.pose._replace(z=0.0))
            self._flattened.append(thing.name)
        return thing.replace(model=self._survey.model(thing.model.name, smaller))


def _smaller(asset: Asset) -> Iterator[Asset]:
    """The largest first."""
    for x, y in sorted(((x, y) for x in SHARES for y in SHARES), key=math.prod, reverse=True):
        yield _resized(asset, x, y, asset.bounds.high[2])


def _resized(asset: Asset, x: float, y: float, top: float) -> Asset:
    low, high = asset.bounds.low, asset.bounds.high
    bounds = Box((low[0] * x, low[1] * y, min(low[2], top / 2)), (high[0] * x, high[1] * y, top))
    return replace(fitted(asset, bounds, asset.face), estimated=True, use_space=())


@cache
def _words() -> Mapping[str, list[str]]:
    words: dict[str, list[str]] = yaml.safe_load(files(__package__).joinpath("people.yaml").read_bytes())
    return words


def _is_standing_person(model: AssetName) -> bool:
    """`MaleVisitorOnPhone` is one, and `NurseCallButton` is not."""
    head = " ".join(plain_words(model.name)).partition(" on ")[0].split()
    return bool(head) and head[-1] in _words()["person"] and set(head).isdisjoint(_words()["resting"])


def _some(names: list[str]) -> str:
    more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
    return ", ".join(names[:MOST_NAMED]) + more
