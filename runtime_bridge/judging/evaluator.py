"""Tells whether an atom holds at one moment."""

import math
from collections.abc import Mapping
from typing import NamedTuple, Protocol

import shapely

from geometry.layout.level import Area
from geometry.layout.scalars import Scalar
from geometry.paths.sight import Sight
from geometry.pose import XY
from geometry.shell import Shell
from kg_core.model import WorldModel
from kg_core.scenario.atoms import (
    STIMULUS_FIELD,
    TIMELINE_ENTITY,
    Atom,
    Claim,
    Equals,
    Inside,
    Not,
    Plays,
    Sees,
    Within,
)
from kg_core.scenario.document import Scenario
from kg_core.scenario.map_frame import MapFrame
from kg_core.scenario.names import ROBOT
from runtime_bridge.judging.subjects import plain_name, rows_named
from runtime_bridge.judging.truth import Truth, all_of, any_of
from runtime_bridge.state import Agents

TOLERANCE = 1e-6


class Readings(Protocol):
    """`Mechanisms` is one."""

    @property
    def fields(self) -> Mapping[str, Mapping[str, Scalar]]: ...


class _Place(NamedTuple):
    level: int
    xy: XY


class Evaluator:
    """An atom that is not simulated, or that names something unknown, is None.

    A person who is not there yet, or no longer, is in no zone, near nothing and unseen.
    """

    def __init__(self, model: WorldModel, scenario: Scenario | None, readings: Readings) -> None:
        self._model, self._layout, self._readings = model, model.layout, readings
        self._levels = {level.id: index for index, level in enumerate(model.layout.levels)}
        self._frame = MapFrame(model.layout)
        humans = [human for level in model.layout.levels for human in level.humans]
        self._people = {human.name for human in (*humans, *(scenario.humans if scenario else ()))}
        self._points: dict[XY, _Place] = {}
        self._areas: dict[str, tuple[int, shapely.Geometry] | None] = {}
        self._sights: dict[int, Sight] = {}

    def holds(self, atom: Atom, agents: Agents, robot: str | None = None, *, for_all: bool = False) -> Truth:
        """The subject `robot` is the robot so named. With no name it is any robot, or with `for_all` each."""
        if self.why_unknown(atom, agents):
            return None
        claim, is_denied = (atom.atom, True) if isinstance(atom, Not) else (atom, False)
        rows: list[int | None] = [None]
        if ROBOT in _subjects(claim):
            rows = [agents.rows.get(robot)] if robot else [*rows_named(ROBOT, agents)]
        return (all_of if for_all else any_of)(self._claim(claim, agents, row) != is_denied for row in rows)

    def why_unknown(self, atom: Atom, agents: Agents) -> str | None:
        """A sentence, if the atom has no truth value. Before a run, `agents` need hold only the robots."""
        claim = atom.atom if isinstance(atom, Not) else atom
        if isinstance(claim, Plays):
            return "The clips that people play are not simulated."
        if isinstance(claim, Equals):
            return self._why_unread(claim)
        if isinstance(claim, Inside) and not self._area(claim.area):
            return f"There is no zone, door or elevator named '{claim.area}'."
        for name in map(self._plain_subject, _subjects(claim)):
            if name not in self._people:
                if not rows_named(name, agents):
                    return "There is no robot." if name == ROBOT else f"No robot or person is named '{name}'."
                if name in agents.rows and not agents.is_robot[agents.rows[name]]:
                    self._people.add(name)
        return None

    def _why_unread(self, claim: Equals) -> str | None:
        if (fields := self._fields(claim.entity)) is None:
            return f"Nothing named '{claim.entity}' publishes fields."
        if claim.entity == TIMELINE_ENTITY and claim.field.startswith(STIMULUS_FIELD):
            return None
        return None if claim.field in fields else f"'{claim.entity}' has no field '{claim.field}'."

    def _claim(self, claim: Claim, agents: Agents, robot: int | None) -> bool:
        if isinstance(claim, Equals):
            value = (self._fields(claim.entity) or {}).get(claim.field)
            return value is not None and equals(value, claim.value)
        here = self._place(claim.subject, agents, robot)
        if isinstance(claim, Inside):
            area = self._area(claim.area)
            return bool(here and area and here.level == area[0] and shapely.intersects_xy(area[1], *here.xy))
        assert isinstance(claim, Within | Sees)
        there = self._place(claim.other, agents, robot)
        if not here or not there or here.level != there.level:
            return False
        is_near = math.dist(here.xy, there.xy) <= claim.radius + TOLERANCE
        return is_near and (isinstance(claim, Within) or self._sight(here.level).clear(here.xy, there.xy))

    def _place(self, subject: str | XY, agents: Agents, robot: int | None) -> _Place | None:
        if not isinstance(subject, str):
            if subject not in self._points:
                level, xy = self._frame.on_level(subject)
                self._points[subject] = _Place(self._levels[level], xy)
            return self._points[subject]
        row = (
            robot if subject == ROBOT else next(iter(rows_named(self._plain_subject(subject), agents)), None)
        )
        return None if row is None else _Place(int(agents.level[row]), agents.pose(row).xy)

    def _plain_subject(self, name: str) -> str:
        return plain_name(name, self._layout, self._people)

    def _fields(self, entity: str) -> Mapping[str, Scalar] | None:
        fields = self._readings.fields
        return fields.get(plain_name(entity, self._layout, fields))

    def _area(self, name: str) -> tuple[int, shapely.Geometry] | None:
        if name not in self._areas:
            layout, self._areas[name] = self._layout, None
            if isinstance(area := layout.entries.get(plain_name(name, layout, layout.entries)), Area):
                # A hair's breadth more, so that rounding cannot put a point of a slanted boundary outside.
                shape = area.shape.buffer(TOLERANCE, join_style="mitre")
                shapely.prepare(shape)
                self._areas[name] = (self._levels[layout.level_of[area.name].id], shape)
        return self._areas[name]

    def _sight(self, level: int) -> Sight:
        if level not in self._sights:
            self._sights[level] = Sight(Shell(self._model.topology[self._layout.levels[level].id]))
        return self._sights[level]


def equals(value: Scalar, written: str) -> bool:
    """Numbers are equal within 1e-6, a predicate is `true` or `1`, and anything else is compared as text."""
    if isinstance(value, bool):
        return written.lower() in (("true", "1") if value else ("false", "0"))
    try:
        return abs(float(value) - float(written)) <= TOLERANCE or value == written
    except ValueError:
        return value == ("" if written in ('""', "''") else written)


def _subjects(claim: Claim) -> list[str]:
    if isinstance(claim, Equals):
        return []
    both = (claim.subject, claim.other) if isinstance(claim, Within | Sees) else (claim.subject,)
    return [subject for subject in both if isinstance(subject, str)]
