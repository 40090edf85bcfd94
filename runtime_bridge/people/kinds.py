"""Finds each person's agent type, and draws their speed and size."""

from collections.abc import Collection, Mapping
from pathlib import Path

import numpy as np

from geometry.layout.record import Record
from geometry.layout.scalars import Name, Positive
from kg_core.findings import InvalidWorldError, Source, error, has_errors
from kg_core.scenario.regions import Speed, SpeedRange
from ontology.spelling import did_you_mean
from runtime_bridge.people.minds import draw
from runtime_bridge.people.reports import NotSimulated
from runtime_bridge.people.scripts import not_simulated
from world_io.arena.agent_scripts import AgentType, Spread
from world_io.arena.agent_types import AgentTypes, is_outside
from world_io.disk.folder import Folder
from world_io.yaml_files.validation import validate

SHIPPED = Folder(Path(__file__).parent / "agent_types")
USUAL_TYPE = "adult"
RADIUS_RANGE_M = (0.1, 1.0)
FASTEST_M_S = 6.0


class Traits(Record):
    """What a human's `agent` block, or a source's, may say."""

    agent_type: Name = USUAL_TYPE
    desired_velocity: Speed | Spread | None = None
    agent_radius: Positive | Spread | None = None


class Kinds:
    def __init__(self, folder: Folder, targets: Collection[str]) -> None:
        """`targets` are the names and the types that a step can go to."""
        self._targets = targets
        self._types = AgentTypes(folder, SHIPPED)
        self._gaps: dict[str, dict[str, None]] = {}

    @property
    def not_simulated(self) -> list[NotSimulated]:
        return [NotSimulated(what, tuple(people)) for what, people in self._gaps.items()]

    def _leave_out(self, what: str, person: str | None) -> None:
        self._gaps.setdefault(what, {}).update({person: None} if person else {})

    def traits(self, agent: str | Mapping[str, object] | None, at: Source) -> Traits:
        if not isinstance(agent, Mapping):
            return Traits(agent_type=agent or USUAL_TYPE)
        for key in sorted(agent.keys() - Traits.model_fields.keys()):
            self._leave_out(f"The agent key '{key}' is not read.", None)
        known = {key: value for key, value in agent.items() if key in Traits.model_fields}
        if traits := validate(Traits, known, at.file, []):
            return traits
        message = "agent: Expected a name as agent_type, and numbers as desired_velocity and agent_radius."
        raise InvalidWorldError([error("invalid-value", message, at)])

    def get(self, name: str, directory: str, owner: str, at: Source) -> AgentType:
        """One that is built into Arena or lies outside the world, and is not to be had, is an adult."""
        kind = self._types.get(name, directory)
        if kind is None and has_errors(self._types.findings) and self._types.has(name, directory):
            raise InvalidWorldError(found for found in self._types.findings if found.severity == "error")
        if kind is None:
            if name.endswith((".yaml", ".yml")) and not is_outside(directory, name):
                raise InvalidWorldError([error("missing-file", f"There is no agent-type file '{name}'.", at)])
            self._leave_out(f"The agent type '{name}' is unknown: its people walk as adults.", owner)
            return self.get(USUAL_TYPE, directory, owner, at)
        for what, changes_conduct in not_simulated(kind):
            self._leave_out(what, owner if changes_conduct else None)
        for step in kind.steps:
            if step.target and step.target not in self._targets:
                advice = did_you_mean(step.target, self._targets)
                self._leave_out(
                    f"Nothing has the name or type '{step.target}', so a step to it fails.{advice}", owner
                )
        return kind


def pace(traits: Traits, kind: AgentType, rng: np.random.Generator) -> float:
    speed = kind.desired_velocity if traits.desired_velocity is None else traits.desired_velocity
    if isinstance(speed, SpeedRange):
        speed = float(rng.uniform(speed.min, speed.max))
    return min(max(draw(speed, rng) if isinstance(speed, Spread) else speed, 0.0), FASTEST_M_S)


def radius(traits: Traits, kind: AgentType, rng: np.random.Generator) -> float:
    size = traits.agent_radius or kind.agent_radius
    return float(np.clip(draw(size, rng) if isinstance(size, Spread) else size, *RADIUS_RANGE_M))
