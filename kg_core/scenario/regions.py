"""Regions in which pedestrians appear and disappear."""

from typing import Annotated, Literal, Self

from pydantic import Discriminator, Tag, field_validator, model_validator

from geometry.layout.coordinates import Ring
from geometry.layout.record import Record
from geometry.layout.scalars import Integer, Name, NonNegative, Text, describe, within
from ontology.spelling import closest, did_you_mean

NO_SINK = "none"
"""As a `sink`: these pedestrians stay."""
UNLIMITED = -1

Limit = Annotated[Integer, within(UNLIMITED)]


class Rate(Record):
    """From second `t` on, `rate` pedestrians appear each second."""

    t: NonNegative
    rate: NonNegative


class SpeedRange(Record):
    min: NonNegative
    max: NonNegative

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.min > self.max:
            raise ValueError(f"min ({self.min:g}) is above max ({self.max:g}).")
        return self


Speed = Annotated[
    Annotated[NonNegative, Tag("<number>")] | Annotated[SpeedRange, Tag("<speedrange>")],
    Discriminator(lambda raw: "<speedrange>" if isinstance(raw, dict | SpeedRange) else "<number>"),
]


class Affinity(Record):
    sink: Name
    weight: NonNegative = 1.0


class SpawnedAgent(Record):
    agent_type: Name | None = None
    desired_velocity: Speed | None = None
    agent_radius: NonNegative | None = None
    behavior_tree: Text | None = None
    sink_affinity: tuple[Affinity, ...] = ()


class SourceConfig(Record):
    rate_profile: tuple[Rate, ...] = ()
    max_concurrent: Limit = UNLIMITED
    max_total: Limit = UNLIMITED
    agent: SpawnedAgent = SpawnedAgent()


class SinkConfig(Record):
    absorption_radius: NonNegative = 0.5
    capacity: Limit = UNLIMITED


class _Region(Record):
    type: Literal["source", "sink"]
    polygon: Ring = ()
    ref: Name | None = None
    """A zone whose polygon to use."""

    @field_validator("type", mode="before")
    @classmethod
    def _name_both_types(cls, raw: object) -> object:
        if raw not in (types := ("source", "sink")):
            raise ValueError(
                f"Expected 'source' or 'sink'; found {describe(raw)}.{did_you_mean(str(raw), types)}"
            )
        return raw

    @model_validator(mode="after")
    def _check(self) -> Self:
        if bool(self.polygon) == bool(self.ref):
            raise ValueError(f"Give exactly one of polygon or ref; found {'both' if self.ref else 'none'}.")
        if 0 < len(self.polygon) < 3:
            raise ValueError(f"A polygon needs at least 3 corners; found {len(self.polygon)}.")
        return self


class SourceRegion(_Region):
    type: Literal["source"]
    config: SourceConfig = SourceConfig()


class SinkRegion(_Region):
    type: Literal["sink"]
    config: SinkConfig = SinkConfig()


def _kind_of(raw: object) -> str:
    kind = str(raw.get("type") if isinstance(raw, dict) else getattr(raw, "type", None))
    return "<sinkregion>" if kind == "sink" or closest(kind, ["sink"]) else "<sourceregion>"


Region = Annotated[
    Annotated[SourceRegion, Tag("<sourceregion>")] | Annotated[SinkRegion, Tag("<sinkregion>")],
    Discriminator(_kind_of),
]
