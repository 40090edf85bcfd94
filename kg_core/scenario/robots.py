"""A robot's task: where it starts, and the phases that it goes through."""

import math
from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar

from pydantic import BeforeValidator, Discriminator, Field, GetJsonSchemaHandler, Tag
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from geometry.layout.coordinates import ExactPose, PoseOrPlace
from geometry.layout.record import Record
from geometry.layout.references import DataPath
from geometry.layout.scalars import Name, NonNegative, Text
from kg_core.scenario.atoms import UntilText
from kg_core.scenario.conditions import Condition, OnFailure
from ontology.spelling import closest

DEFAULT_TOLERANCE_M = 1.0
DEFAULT_TOLERANCE_RAD = math.radians(30)


class Ride(Record):
    """An entry of `via`. Without `to`, the ride ends at the cabin nearest to where the robot heads next."""

    elevator: Name
    to: Name | None = None

    def short_form(self) -> object:
        return self.written() if self.to else self.elevator


AnyRide = Annotated[
    Ride,
    BeforeValidator(
        lambda raw: {"elevator": raw} if isinstance(raw, str | int | float) else raw,
        json_schema_input_type=Ride | str | int,
    ),
]


class _Phase(Record):
    older_keys: ClassVar[Mapping[str, str]] = {"instruction": "text"}

    until: UntilText | None = None
    text: Text = ""
    """The instruction for a planner that takes language."""

    def written(self, defaults: Record | None = None) -> dict[str, object]:
        """What the phase does comes before the keys that all phases share."""
        data = super().written()
        shared = {key: data.pop(key) for key in _Action.model_fields if key in data}
        return data | shared

    @classmethod
    def __get_pydantic_json_schema__(cls, core: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        schema = handler(core)
        handler.resolve_ref_schema(schema)["properties"]["instruction"] = {"type": "string"}
        return schema


class _Action(_Phase):
    conditions: tuple[Condition, ...] = ()
    on_failure: OnFailure = "continue"


class _Motion(_Action):
    """What is left out stays None, since a simulator may be launched with its own defaults."""

    pose: ExactPose | None = None
    """Where to drive, when `goto` is a name."""
    tolerance_radius: NonNegative | None = None
    tolerance_angle: NonNegative | None = None
    hold_time: NonNegative | None = None
    signal: Text = ""
    """The robot ends the phase itself by sending this, and is judged where it then stands."""
    via: tuple[AnyRide, ...] = ()

    def written(self, defaults: Record | None = None) -> dict[str, object]:
        return super().written() | ({"via": [ride.short_form() for ride in self.via]} if self.via else {})


class Hold(_Motion):
    """The robot stays where it is."""


class Goto(_Motion):
    goto: PoseOrPlace
    """Its `place` may also be a pedestrian. A named area is met by being inside it."""

    def written(self, defaults: Record | None = None) -> dict[str, object]:
        data = super().written()
        return {"goto": data["goto"]} | data


class Gesture(_Action):
    gesture: Name
    instance: Text = ""


class Reach(_Action):
    reach: PoseOrPlace
    """Its `place` is one of the arm's named targets, or `random`."""
    instance: Text = ""
    frame: Text = ""
    position_tolerance: NonNegative | None = None
    orientation_tolerance: NonNegative | None = None
    planning_time: NonNegative | None = None


_KEYED_KINDS = ("loop", "goto", "gesture", "reach")


def _kind_of(raw: object) -> str:
    """A misspelt key picks the kind that it resembles, so that the message can offer its spelling."""
    if isinstance(raw, _Phase):
        return f"<{type(raw).__name__.lower()}>"
    keys = [str(key) for key in raw if key not in Hold.model_fields] if isinstance(raw, dict) else []
    kinds = [*(kind for kind in _KEYED_KINDS if kind in keys), *(closest(key, _KEYED_KINDS) for key in keys)]
    return f"<{next(filter(None, kinds), 'hold')}>"


def _outside_a_loop(raw: object) -> object:
    if _kind_of(raw) == "<loop>":
        raise ValueError("A loop cannot hold another loop.")
    return raw


Step = (
    Annotated[Goto, Tag("<goto>")]
    | Annotated[Hold, Tag("<hold>")]
    | Annotated[Gesture, Tag("<gesture>")]
    | Annotated[Reach, Tag("<reach>")]
)


class Loop(_Phase):
    """Repeats its phases until `until` holds, which drops the running one."""

    loop: Annotated[
        tuple[Annotated[Step, Discriminator(_kind_of), BeforeValidator(_outside_a_loop)], ...],
        Field(min_length=1),
    ]


Action = Goto | Hold | Gesture | Reach
Phase = Annotated[Step | Annotated[Loop, Tag("<loop>")], Discriminator(_kind_of)]


class Robot(Record):
    start: PoseOrPlace
    level: Text = ""
    """The level of `start`."""
    goal_level: Text = ""
    """The level of every `goto`."""
    phases: tuple[Phase, ...] = ()
    conditions: tuple[Condition, ...] = ()

    def actions(self) -> Iterator[tuple[DataPath, Action]]:
        """Its phases with each loop opened, and the path to each from the robot's own entry."""
        for n, phase in enumerate(self.phases):
            if isinstance(phase, Loop):
                yield from ((("phases", n, "loop", m), step) for m, step in enumerate(phase.loop))
            else:
                yield ("phases", n), phase
