"""Lights: single fixtures, ambient light, and the rig of a zone's ceiling."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, model_validator

from geometry.layout.coordinates import ExactPose
from geometry.layout.record import Record
from geometry.layout.scalars import Flag, Fraction, Name, NonNegative, Positive, Text, within
from geometry.pose import Pose

LocalFixture = Literal["panel", "tube", "downlight", "spot", "bulb"]
AMBIENT_FIXTURES = ("dome", "sun")
DEFAULT_CONE_DEG = 40.0
DAYLIGHT_K = 6500.0
"""The colour temperature of a light that states none."""


def _without_colon(name: str) -> str:
    if ":" in name:
        raise ValueError(f"The name of a light or a sound cannot hold ':'; found '{name}'.")
    return name


EmitterName = Annotated[Name, AfterValidator(_without_colon)]
Cone = Annotated[Positive, within(0, 180)]


def _refuse_two_switches(light_on: str, lit: bool | None) -> None:
    if light_on and lit is not None:
        raise ValueError("Give light_on or lit, not both.")


class Switch(Record):
    """The `light:` key of an object whose model carries a lamp."""

    older_keys: ClassVar[Mapping[str, str]] = {"level": "dim"}

    light_on: Text = ""
    lit: Flag | None = None
    dim: Fraction = 1.0

    @model_validator(mode="after")
    def _check(self) -> Self:
        _refuse_two_switches(self.light_on, self.lit)
        return self


class Rig(Record):
    """A grid of fixtures just below a zone's ceiling. It is named after the zone."""

    older_keys: ClassVar[Mapping[str, str]] = {"level": "dim"}

    fixture: LocalFixture = "panel"
    spacing: Positive = 2.4
    lumens: NonNegative | None = None
    cct_K: Positive = DAYLIGHT_K  # noqa: N815
    cast_shadows: Flag = False
    light_on: Text = ""
    lit: Flag | None = None
    dim: Fraction = 1.0
    dead_fraction: Fraction = 0.0

    @model_validator(mode="after")
    def _check(self) -> Self:
        _refuse_two_switches(self.light_on, self.lit)
        return self


class Light(Record):
    older_keys: ClassVar[Mapping[str, str]] = {"level": "dim"}

    name: EmitterName
    fixture: Literal[LocalFixture, "dome", "sun"]
    pose: ExactPose | None = None
    attach: Name | None = None
    frame: Name | None = None
    offset: ExactPose | None = None
    lumens: NonNegative | None = None
    lux: NonNegative | None = None
    cct_K: Positive = DAYLIGHT_K  # noqa: N815
    cone_deg: Cone | None = None
    cast_shadows: Flag = False
    light_on: Text = ""
    lit: Flag | None = None
    dim: Fraction = 1.0
    intrinsic: Flag = False
    glow: Text = ""

    @property
    def is_ambient(self) -> bool:
        return self.fixture in AMBIENT_FIXTURES

    @model_validator(mode="after")
    def _check(self) -> Self:
        _refuse_two_switches(self.light_on, self.lit)
        unit, other = ("lux", "lumens") if self.is_ambient else ("lumens", "lux")
        if getattr(self, unit) is None or getattr(self, other) is not None:
            raise ValueError(f"A {self.fixture} needs {unit}, and takes no {other}.")
        if self.cone_deg is not None and self.fixture != "spot":
            raise ValueError("Only a spot takes cone_deg.")
        if self.is_ambient:
            self._check_ambient_placement()
        else:
            self._check_local_placement()
        return self

    def _check_ambient_placement(self) -> None:
        if self.attach or self.frame or self.offset or (self.fixture == "dome" and self.pose):
            raise ValueError(f"A {self.fixture} lights the whole world and takes no placement.")
        if self.pose and any(self.pose.position):
            raise ValueError("A sun's pose only aims it, so its position must be zero.")

    def _check_local_placement(self) -> None:
        self.require_one_of("pose", "attach", "frame")
        if self.pose and self.offset and self.offset != Pose():
            raise ValueError("An offset goes with attach or frame, not with pose.")
        if self.fixture == "bulb" and any(pose and pose.is_turned for pose in (self.pose, self.offset)):
            raise ValueError("A bulb shines all round and takes no orientation.")
