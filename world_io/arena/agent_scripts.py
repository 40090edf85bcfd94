"""The typed contents of an agent-type file: how fast a kind of person walks, and what they do."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, ConfigDict, model_validator

from geometry.layout.record import Record
from geometry.layout.references import DataPath
from geometry.layout.scalars import Flag, FreeValue, Name, NonNegative, Number, Text


class Spread(Record):
    """A normal distribution, cut off at both ends. A plain number is one without spread."""

    mean: Number
    std: NonNegative = 0.0
    clip_low: Number | None = None
    clip_high: Number | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.clip_low is not None and self.clip_high is not None and self.clip_low > self.clip_high:
            raise ValueError(f"clip_low ({self.clip_low:g}) is above clip_high ({self.clip_high:g}).")
        return self


Amount = Annotated[Spread, BeforeValidator(lambda raw: raw if isinstance(raw, dict) else {"mean": raw})]


class _Open(Record):
    """Arena knows more keys than are published, so one that is not known here is kept, unread."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, FreeValue]


class Need(_Open):
    """A level from 0 to 100, which falls by `decay_rate` each second."""

    initial: Amount = Spread(mean=0.0)
    decay_rate: Amount = Spread(mean=0.0)


class Threshold(Record):
    above: Number | None = None
    below: Number | None = None

    def holds(self, level: float) -> bool:
        return (self.above is None or level > self.above) and (self.below is None or level < self.below)


class Transition(_Open):
    when: Mapping[str, Threshold]
    goto: Name


class Place(_Open):
    x: Number
    y: Number


class Step(_Open):
    """Walks to its target if it has one, takes its turn there if it is an interaction, and then stays."""

    kind: Name | None = None
    target: Name | None = None
    """A name, or a type of object, of which the nearest is meant."""
    target_pose: Place | None = None
    interaction: Name | None = None
    duration: Amount | None = None
    patience: Amount | None = None
    """How long walking and queueing may take before the step fails."""
    satisfies: Mapping[str, Number] = {}
    autonomous: Flag = False
    until: Name | None = None
    """A stimulus that ends the stay."""
    on_failure: Literal["abort", "skip"] = "abort"


class Sequence(_Open):
    steps: Mapping[str, Step] = {}
    then: Name | None = None
    on_failure: Name | None = None
    transitions: tuple[Transition, ...] = ()


class AgentType(_Open):
    name: Text = ""
    extends: Name | None = None
    mode: Text = ""
    desired_velocity: Amount = Spread(mean=1.0)
    agent_radius: Amount = Spread(mean=0.2)
    reaction_time: Amount = Spread(mean=0.0)
    needs: Mapping[str, Need] = {}
    utility_weights: Mapping[str, Number] = {}
    sequences: Mapping[str, Sequence] = {}
    initial_sequence: Name | None = None

    def extending(self, parent: Self) -> Self:
        """Needs and sequences are merged by name; any other key replaces the parent's."""
        return self.inheriting(parent).replace(
            needs={**parent.needs, **self.needs}, sequences={**parent.sequences, **self.sequences}
        )

    @property
    def first_sequence(self) -> str | None:
        if self.initial_sequence or not self.sequences:
            return self.initial_sequence
        return "default" if "default" in self.sequences else next(iter(self.sequences))

    @property
    def steps(self) -> list[Step]:
        return [step for sequence in self.sequences.values() for step in sequence.steps.values()]

    @property
    def listens_for(self) -> set[str]:
        return {*self.needs, *(step.until for step in self.steps if step.until)}

    def parts(self) -> Iterator[tuple[DataPath, Record]]:
        """Every mapping that may hold unread keys."""
        yield (), self
        yield from ((("needs", name), need) for name, need in self.needs.items())
        for name, sequence in self.sequences.items():
            path = ("sequences", name)
            yield path, sequence
            yield from (((*path, "steps", key), step) for key, step in sequence.steps.items())
            yield from (((*path, "transitions", n), rule) for n, rule in enumerate(sequence.transitions))

    def references(self) -> Iterator[tuple[DataPath, Literal["sequence", "need"], str]]:
        if self.initial_sequence:
            yield ("initial_sequence",), "sequence", self.initial_sequence
        for path, part in self.parts():
            if isinstance(part, Sequence):
                named = {"then": part.then, "on_failure": part.on_failure}
                yield from (((*path, key), "sequence", name) for key, name in named.items() if name)
            elif isinstance(part, Transition):
                yield (*path, "goto"), "sequence", part.goto
                yield from (((*path, "when", need), "need", need) for need in part.when)
