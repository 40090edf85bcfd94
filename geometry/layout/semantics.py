"""The `semantics:` lists that attach runtime state to zones, mechanisms, sounds, schedules and signals."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, NamedTuple, Self, TypeVar

from pydantic import AfterValidator, ConfigDict, ValidationError, model_validator

from geometry.layout.coordinates import Position
from geometry.layout.record import Record
from geometry.layout.scalars import (
    Flag,
    FreeMapping,
    FreeValue,
    FrozenMap,
    Integer,
    Name,
    NonNegative,
    Number,
    Positive,
    Text,
)
from ontology.errors import own_words

PresetName = Literal["signal", "schedule", "gate", "pressure_plate", "occupancy_cap", "sound", "light"]


class Settings(Record):
    """A typed view of a preset's `params`. Arena passes unknown ones through, so they are allowed."""

    model_config = ConfigDict(extra="ignore")

    regime: Text = ""


S = TypeVar("S", bound=Settings)


class Phase(Record):
    name: Name
    duration: NonNegative


class SignalSettings(Settings):
    phases: tuple[Phase, ...] = ()
    stop_phases: tuple[Name, ...] = ()
    position: Position | None = None
    radius: Positive | None = None


class Window(Record):
    start: Number
    end: Number
    value: FreeValue = None


class ScheduleSettings(Settings):
    windows: tuple[Window, ...] = ()
    default: FreeValue = None


class GateSettings(Settings):
    authorized: tuple[Name, ...] = ()
    unlock_on: Text = ""
    locked: Flag = True


class PlateSettings(Settings):
    position: Position | None = None
    radius: Positive | None = None
    drives: Text = ""
    latch: Flag = False
    press_on: Text = ""


class OccupancySettings(Settings):
    cap: Integer | None = None


class SoundSettings(Settings):
    sound_on: Text = ""
    sounding: Flag = False
    volume_db: Number | None = None


class LightSettings(Settings):
    light_on: Text = ""


class Preset(NamedTuple):
    attaches_to: tuple[str, ...]
    states: tuple[str, ...]
    predicates: tuple[str, ...]
    settings: type[Settings]


PRESETS: Mapping[str, Preset] = {
    "signal": Preset(("signal",), ("state", "phase_remaining"), ("stop",), SignalSettings),
    "schedule": Preset(("schedule",), ("state", "window_remaining"), ("active",), ScheduleSettings),
    "gate": Preset(("door",), (), ("locked", "blocked"), GateSettings),
    "pressure_plate": Preset(("door", "elevator"), (), ("pressed",), PlateSettings),
    "occupancy_cap": Preset(("zone",), ("occupancy", "cap"), ("over_cap",), OccupancySettings),
    "sound": Preset(("sound",), ("volume_db",), ("sounding",), SoundSettings),
    "light": Preset(("light", "zone"), ("dim", "dead_fraction"), ("lit",), LightSettings),
}


class Primitive(NamedTuple):
    """One published field, as written or as a preset expands to it."""

    role: Literal["state", "predicate"]
    name: str
    value: object
    params: Mapping[str, object]


class Semantic(Record):
    state: Name | None = None
    predicate: Name | None = None
    preset: PresetName | None = None
    value: FreeValue = None
    params: FreeMapping = FrozenMap()
    binding: Literal["kinematic"] = "kinematic"
    trigger: Literal["proximity"] = "proximity"
    distance: Number = -1.0

    @model_validator(mode="after")
    def _check(self) -> Self:
        self.require_one_of("state", "predicate", "preset")
        if self.preset is None:
            return self
        preset = PRESETS[self.preset]
        if self.value is not None and len(fields := preset.states + preset.predicates) > 1:
            raise ValueError(
                f"The preset '{self.preset}' has several fields ({', '.join(fields)}), so a bare value is"
                " ambiguous. Name the field under params."
            )
        return self

    def primitives(self) -> tuple[Primitive, ...]:
        """A param that names one of a preset's own fields is that field's initial value."""
        if self.preset is None:
            role: Literal["state", "predicate"] = "state" if self.state else "predicate"
            return (Primitive(role, self.state or self.predicate or "", self.value, self.params),)
        preset = PRESETS[self.preset]
        shared = {key: v for key, v in self.params.items() if key not in preset.states + preset.predicates}
        initial = {name: self.params.get(name, self.value) for name in preset.states + preset.predicates}
        return (
            *(Primitive("state", name, initial[name], shared) for name in preset.states),
            *(Primitive("predicate", name, initial[name], shared) for name in preset.predicates),
        )


def primitives(items: Iterable[Semantic]) -> list[Primitive]:
    return [primitive for item in items for primitive in item.primitives()]


def settings(items: Iterable[Semantic], kind: type[S]) -> S | None:
    """The settings of one scripted kind, whether it is written as a preset or field by field."""
    preset = next(preset for preset in PRESETS.values() if preset.settings is kind)
    own = [field for field in primitives(items) if field.name in preset.states + preset.predicates]
    if not own:
        return None
    params = {key: value for field in own for key, value in field.params.items()}
    return kind.model_validate(params | {field.name: field.value for field in own})


def semantics_of(owner: str) -> AfterValidator:
    """Refuses a preset on a kind of entry that it cannot attach to, and ill-typed settings."""

    def check(items: tuple[Semantic, ...]) -> tuple[Semantic, ...]:
        for item in items:
            if item.preset and owner not in (owners := PRESETS[item.preset].attaches_to):
                raise ValueError(f"The preset '{item.preset}' belongs on {' or '.join(owners)} entries.")
        for name, preset in PRESETS.items():
            if owner in preset.attaches_to and (owner != "zone" or any(i.preset == name for i in items)):
                _check_settings(items, name)
        return items

    return AfterValidator(check)


def _check_settings(items: Iterable[Semantic], preset: str) -> None:
    try:
        settings(items, PRESETS[preset].settings)
    except ValidationError as error:
        first = error.errors()[0]
        place, cause = ".".join(map(str, first["loc"])), own_words(first["msg"])
        raise ValueError(f"The {preset}'s '{place}' is wrong. {cause.rstrip('.')}.") from None


class Schedule(Record):
    name: Name
    semantics: Annotated[tuple[Semantic, ...], semantics_of("schedule")] = ()


class Signal(Record):
    name: Name
    semantics: Annotated[tuple[Semantic, ...], semantics_of("signal")] = ()
