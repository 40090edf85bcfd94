"""`scenario.yaml` as a whole, and where it was read from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Final, Literal

from pydantic import AfterValidator, BeforeValidator

from geometry.layout.acoustics import Sound
from geometry.layout.lights import Light, LocalFixture
from geometry.layout.record import Record
from geometry.layout.references import DataPath
from geometry.layout.scalars import FrozenMap, Text
from geometry.layout.things import Human, Object
from kg_core.findings import Source
from kg_core.scenario.conditions import Condition
from kg_core.scenario.regions import Region
from kg_core.scenario.robots import Robot
from kg_core.scenario.timeline import Event

SCENARIO_FORMAT: Final = "arena-scenario/2"


class ScenarioObject(Object):
    level: Text = ""


class ScenarioHuman(Human):
    level: Text = ""


class ScenarioLight(Light):
    older_keys: ClassVar[Mapping[str, str]] = {}

    fixture: LocalFixture
    level: Text = ""
    """The level of `pose`."""


Regions = Annotated[
    Mapping[str, Region], BeforeValidator(lambda raw: {} if raw == [] else raw), AfterValidator(FrozenMap)
]


class Scenario(Record):
    format: Literal["arena-scenario/2"]
    objects: tuple[ScenarioObject, ...] = ()
    humans: tuple[ScenarioHuman, ...] = ()
    sounds: tuple[Sound, ...] = ()
    lights: tuple[ScenarioLight, ...] = ()
    robots: tuple[Robot, ...] = ()
    regions: Regions = {}  # noqa: RUF012
    timeline: tuple[Event, ...] = ()
    conditions: tuple[Condition, ...] = ()


@dataclass(frozen=True)
class ScenarioFile:
    name: str
    scenario: Scenario
    file: str
    """Its path, as messages show it."""
    is_legacy: bool = False
    """The file is in format 1."""
    locate: Callable[[DataPath], Source] | None = field(default=None, compare=False, repr=False)

    def source(self, *path: str | int) -> Source:
        """The line of a value, as in `source("robots", 0, "start")`."""
        return self.locate(path) if self.locate else Source(self.file)
