"""A layout's furniture, places, people and doors, with what the graph must say for a run to move them."""

import math
from collections.abc import Iterable, Iterator
from itertools import count

from geometry.intervals import Axis
from geometry.layout.mechanisms import Door
from geometry.layout.scalars import Scalar
from geometry.layout.things import Human, Object
from geometry.pose import POSITION_DECIMALS, XY
from kg_core.ids import Id
from world_io.importing.kachaka import scenes
from world_io.importing.kachaka.document import Block, Contents, Doorway, Layout, Mover
from world_io.importing.survey import PERSON, Storey, Survey, span_of

PANEL_M = 0.04
SLIDING_M_S = 0.5
SWINGING_RAD_S = 1.5


class Furnisher:
    """People and doors are numbered through all floors."""

    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._people, self._doors = count(1), count(1)

    def add_fixtures(self, storey: Storey, layout: Layout) -> None:
        """What only the first floor can have."""
        survey = self._survey
        survey.place(storey, "spawn", layout.spawn.pose)
        if layout.charger:
            model = survey.model("kachaka_charger", scenes.charger())
            storey.objects.append(Object(name=survey.name("charger"), model=model, pose=layout.charger.pose))
        for entry in layout.shelves:
            model = survey.model("kachaka_shelf", scenes.shelf())
            shelf = Object(name=survey.name(entry.id or ""), model=model, pose=entry.pose.pose)
            storey.objects.append(shelf)
            survey.label(Id.of(shelf), entry.name)
        for entry in layout.locations:
            survey.place(storey, entry.id or "", entry.pose.pose, label=entry.name)

    def add(self, storey: Storey, contents: Contents, suffix: str = "") -> None:
        """`suffix` goes after the name of each box."""
        for number, box in enumerate(contents.boxes, 1):
            self._add_box(storey, box, box.name or f"box{number:02}", suffix)
        for person in contents.people:
            name = self._survey.name(f"P{next(self._people):02}")
            storey.humans.append(human := Human(name=name, model=PERSON, pose=person.pose.pose))
            self._state(Id.of(human), _motion(person))
        for doorway in contents.doors:
            storey.doors.append(door := _door(self._survey.name(f"D{next(self._doors):02}"), doorway))
            self._state(Id.of(door), _habits(doorway))
            if not (doorway.open or doorway.cycle or doorway.auto):
                shut = f"{door.name} stays shut until a timeline or a world event sets its field 'open'."
                self._survey.assumed.append(shut)

    def _add_box(self, storey: Storey, box: Block, called: str, suffix: str) -> None:
        survey = self._survey
        model = survey.model(called, scenes.block(box, called))
        thing = Object(name=survey.name(called + suffix), model=model, pose=box.pose.pose)
        storey.objects.append(thing)
        if not all(0 <= share <= 1 for share in box.color):
            survey.assumed.append(f"The color of {thing.name} is cut to the range from 0 to 1.")
        survey.label(Id.of(thing), called + suffix)
        self._state(Id.of(thing), _motion(box))

    def _state(self, entity: Id, props: Iterable[tuple[str, Scalar]]) -> None:
        for word, value in props:
            self._survey.graph.prop(entity, word, value)


def _door(name: str, doorway: Doorway) -> Door:
    """Nobody opens it by coming near, unless it has a sensor."""
    pose, half = doorway.pose, doorway.width / 2
    along = Axis(*pose.xy, math.cos(pose.yaw), math.sin(pose.yaw), 0.0)
    door = Door(
        name=name,
        span=span_of((along.point(-half), along.point(half))),
        kind=doorway.kind,
        width=PANEL_M,
        activation_distance=0.0,
        transition_time=doorway.width / SLIDING_M_S,
    )
    if doorway.kind == "hinged":
        return door.replace(swing_direction=-1, transition_time=math.pi / 2 / SWINGING_RAD_S)
    # The graph's sensor replaces the distance in a run, but Arena reads only this.
    sensor = doorway.auto
    return door.replace(activation_distance=sensor.range, hold_time=sensor.hold) if sensor else door


def _habits(doorway: Doorway) -> Iterator[tuple[str, Scalar]]:
    if doorway.open:
        yield "starts_open", True
    if doorway.cycle:
        yield from zip(("open_for", "closed_for"), doorway.cycle, strict=True)
    if sensor := doorway.auto:
        yield "sensor_range", sensor.range
        yield "sensor_margin", sensor.margin
        yield "senses_movers", sensor.movers


def _motion(mover: Mover) -> Iterator[tuple[str, Scalar]]:
    if mover.route:
        yield "route", _points(mover.route)
    if mover.wander:
        yield "wander", _points(zip(*mover.wander, strict=True))
    if mover.speed:
        yield "speed", mover.speed
    if mover.pause:
        yield "pause", mover.pause
    if mover.appear:
        yield from zip(("present_for", "away_for"), mover.appear, strict=True)


def _points(points: Iterable[XY]) -> str:
    def plain(number: float) -> str:
        return f"{number:z.{POSITION_DECIMALS}f}".rstrip("0").removesuffix(".")

    return " ".join(f"{plain(x)},{plain(y)}" for x, y in points)
