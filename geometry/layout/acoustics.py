"""Sounds and the microphones that listen to them."""

from typing import Annotated, Self

from pydantic import model_validator

from geometry.layout.coordinates import Position
from geometry.layout.lights import EmitterName
from geometry.layout.record import Record
from geometry.layout.scalars import Flag, Integer, Name, Positive
from geometry.layout.semantics import Semantic, semantics_of
from geometry.pose import Point


class Sound(Record):
    name: EmitterName
    asset_id: Name
    position: Position | None = None
    attach: Name | None = None
    frame: Name | None = None
    offset: Position = Point(0.0, 0.0)
    loop: Flag = True
    reference_distance_m: Positive = 1.0
    level: Name | None = None
    semantics: Annotated[tuple[Semantic, ...], semantics_of("sound")] = ()

    @model_validator(mode="after")
    def _check(self) -> Self:
        self.require_one_of("position", "attach", "frame")
        if self.level is not None and self.position is None:
            raise ValueError("A sound takes level only together with position.")
        return self


class Microphone(Record):
    zone: Name
    placement: Name
    position: Position
    frame: Name = "map"
    index: Integer = 1

    @property
    def id(self) -> str:
        return f"microphone:zone:{self.zone}:{self.placement}:{self.index}"
