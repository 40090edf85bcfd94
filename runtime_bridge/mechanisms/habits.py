"""What `kg.ttl` says of doors, people and objects in the words of the package `runtime@1`."""

import math
from dataclasses import dataclass

from pyoxigraph import Literal, NamedNode

from geometry.pose import XY
from kg_core.literals import from_literal
from kg_core.model import WorldModel
from kg_core.scenario.document import Scenario
from ontology.errors import WorldgraphError
from ontology.namespaces import WG

PERSON_SPEED_M_S = 0.7
OBJECT_SPEED_M_S = 0.4
SENSOR_MARGIN_M = 0.3


@dataclass(frozen=True, slots=True)
class Sensor:
    """A rectangle centred on a doorway."""

    depth: float
    margin: float
    senses_movers: bool


@dataclass(frozen=True, slots=True)
class DoorHabit:
    starts_open: bool = False
    cycle: tuple[float, float] | None = None
    """The seconds open, and the seconds closed."""
    sensor: Sensor | None = None


@dataclass(frozen=True, slots=True)
class Motion:
    """How a person or an object moves. Points are in the coordinates of its own level."""

    route: tuple[XY, ...]
    """A closed tour through these points and the start."""
    wander: tuple[XY, XY] | None
    """The south-west and north-east corners."""
    speed: float
    pause: float
    appear: tuple[float, float] | None
    """The seconds present, and the seconds away."""


class Habits:
    """A value that the package's shapes forbid raises `WorldgraphError`, with its line."""

    def __init__(self, model: WorldModel, scenario: Scenario | None = None) -> None:
        self._model, self._graph = model, model.stated.graph
        files = sorted(model.scenarios.values(), key=lambda file: file.scenario is not scenario)
        self._scenario = next((file.name for file in files if file.scenario == scenario), None)

    def door(self, name: str) -> DoorHabit:
        node = self._model.ids.iri("door", name)
        if not self._graph.about(node):
            return DoorHabit()
        self._refuse_both(node, WG.openFor, WG.sensorRange)
        depth, margin = self._amount(node, WG.sensorRange), self._amount(node, WG.sensorMargin, zero=True)
        margin = SENSOR_MARGIN_M if margin is None else margin
        sensor = Sensor(depth, margin, self._flag(node, WG.sensesMovers) is not False) if depth else None
        return DoorHabit(
            bool(self._flag(node, WG.startsOpen)), self._spells(node, WG.openFor, WG.closedFor), sensor
        )

    def person(self, name: str) -> Motion | None:
        """None if the graph gives this person of the world or of the scenario no motion."""
        return self._motion("human", name, PERSON_SPEED_M_S)

    def thing(self, name: str) -> Motion | None:
        """None for an object that stays where it is."""
        return self._motion("obj", name, OBJECT_SPEED_M_S)

    def ignores_robot(self, name: str) -> bool:
        """What is said of the person wins over what is said of the scenario, and that over the world."""
        ids = self._model.ids
        crowds = [ids.iri("scenario", self._scenario)] if self._scenario else []
        flags = (
            self._flag(node, WG.ignoresRobot) for node in (*self._nodes("human", name), *crowds, ids.world)
        )
        return next((flag for flag in flags if flag is not None), False)

    def _nodes(self, kind: str, name: str) -> list[NamedNode]:
        ids = self._model.ids
        own = [ids.iri("mover", f"{self._scenario}/{name}")] if self._scenario else []
        return [*own, ids.iri("mover", name), ids.iri(kind, name)]

    def _motion(self, kind: str, name: str, usual_speed: float) -> Motion | None:
        words = {WG.route, WG.wander, WG.speed, WG.pause, WG.presentFor, WG.awayFor}
        node = next((n for n in self._nodes(kind, name) if words & self._graph.about(n).keys()), None)
        if node is None:
            return None
        self._refuse_both(node, WG.route, WG.wander)
        wander = None
        if corners := self._points(node, WG.wander):
            if len(corners) != 2:
                raise self._mistake(node, WG.wander, "must be two opposite corners")
            xs, ys = zip(*corners, strict=True)
            wander = ((min(xs), min(ys)), (max(xs), max(ys)))
        return Motion(
            route=self._points(node, WG.route),
            wander=wander,
            speed=self._amount(node, WG.speed) or usual_speed,
            pause=self._amount(node, WG.pause, zero=True) or 0.0,
            appear=self._spells(node, WG.presentFor, WG.awayFor),
        )

    def _value(self, node: NamedNode, word: NamedNode) -> object:
        value = self._graph.value(node, word)
        return from_literal(value) if isinstance(value, Literal) else value

    def _flag(self, node: NamedNode, word: NamedNode) -> bool | None:
        if (value := self._value(node, word)) is None or isinstance(value, bool):
            return value
        raise self._mistake(node, word, "must be true or false")

    def _amount(self, node: NamedNode, word: NamedNode, *, zero: bool = False) -> float | None:
        if (value := self._value(node, word)) is None:
            return None
        number = float(value) if isinstance(value, int | float) and not isinstance(value, bool) else math.nan
        if 0 < number < math.inf or (zero and number == 0):
            return number
        raise self._mistake(node, word, "must be a number " + ("of at least 0" if zero else "above 0"))

    def _spells(self, node: NamedNode, on: NamedNode, off: NamedNode) -> tuple[float, float] | None:
        first, second = self._amount(node, on), self._amount(node, off, zero=off == WG.awayFor)
        if first is not None and second is not None:
            return (first, second)
        if first is None and second is None:
            return None
        given, missing = (off, on) if first is None else (on, off)
        raise self._mistake(node, given, f"needs {self._model.show(missing)} too")

    def _points(self, node: NamedNode, word: NamedNode) -> tuple[XY, ...]:
        if (text := self._value(node, word)) is None:
            return ()
        try:
            points = tuple((float(x), float(y)) for x, y in (pair.split(",") for pair in str(text).split()))
        except ValueError:
            points = ()
        if not points or not all(math.isfinite(x + y) for x, y in points):
            raise self._mistake(node, word, "must be points written x,y with spaces between them")
        return points

    def _refuse_both(self, node: NamedNode, word: NamedNode, other: NamedNode) -> None:
        if {word, other} <= self._graph.about(node).keys():
            raise self._mistake(node, word, f"cannot be given with {self._model.show(other)}")

    def _mistake(self, node: NamedNode, word: NamedNode, cause: str) -> WorldgraphError:
        model = self._model
        triple = next(t for t in model.stated if t.subject == node and t.predicate == word)
        return WorldgraphError(f"{model.source(triple)}: {model.show(word)} of {model.show(node)} {cause}.")
