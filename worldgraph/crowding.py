"""Gives a world a scenario: a planner reads the prompt, the crowd is staged, and the checker proves it."""

import posixpath
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from generative.crowds import english
from generative.crowds.brief import CrowdBrief, PresetName
from generative.crowds.staging import stage
from generative.crowds.venue import Venue
from generative.crowds.writing import AGENT_TYPES
from generative.endpoint import Endpoint
from generative.generation import BUILT_IN, require_seed, usable_text
from generative.llm.tokens import Tokens
from geometry.radii import ROBOT_RADIUS_M
from kg_core.check.geometric.scenarios import scenario_faults
from kg_core.constraints.scene import Scene
from kg_core.model import WorldModel
from kg_core.view import View
from ontology.errors import WorldgraphError
from ontology.spelling import spelling_or_choices
from world_io.arena.scenarios import SCENARIOS
from world_io.assets.registration import using
from world_io.loading import LoadedWorld, load
from world_io.settings import settings_for
from worldgraph.draft import Draft
from worldgraph.opening import with_packages

_NAME = re.compile(r"\w(?:[\w.-]{0,62}\w)?")
_PRESETS = get_args(PresetName)


@dataclass(frozen=True)
class CrowdReport:
    """What became of a prompt."""

    planner: str
    """`built-in`, or `model:` and the model's name."""
    unmet: tuple[str, ...]
    """A sentence for each request that the scenario does not meet."""
    ignored: tuple[str, ...]
    """The parts of the prompt that the planner made nothing of."""
    tokens: Tokens | None = None
    """What the model cost."""


def crowded(
    draft: Draft,
    prompt: str,
    name: str,
    *,
    preset: str | None,
    seed: int,
    endpoint: Endpoint | None,
    force: bool,
) -> tuple[Draft, CrowdReport]:
    """The world with the scenario in it, and with the purposes that a model proposed."""
    _require_usable(draft.loaded, name, preset, force=force)
    require_seed(seed)
    prompt, venue = usable_text(prompt), _venue(draft.loaded)
    planner, tokens = BUILT_IN, None
    if endpoint and prompt.strip():
        from generative.crowds import asking  # The client takes a second to import.

        reading = asking.read_brief(prompt, venue, endpoint)
        planner, brief, tokens = endpoint.planner, reading.brief, reading.tokens
        if reading.purposes and not draft.loaded.is_legacy:
            draft = draft.edited(venue.scene.view, reading.purposes, [])
            venue = _venue(draft.loaded)
    else:
        labels = [label for room in venue.rooms.values() for label in room.labels]
        brief = english.read_brief(prompt, labels, venue.role_names)
    brief = _with_preset(brief, prompt, preset)
    staged = stage(brief, venue, seed)
    draft = _with_scenario(draft, name, staged.files)
    unmet = (*staged.unmet, *_faults(draft.loaded.model, name, venue.scene.robot_radius))
    return draft, CrowdReport(planner, unmet, brief.ignored, tokens)


def _require_usable(loaded: LoadedWorld, name: str, preset: str | None, *, force: bool) -> None:
    if not _NAME.fullmatch(name):
        raise WorldgraphError(
            f"{name!r} cannot name a scenario."
            " Use up to 64 letters, digits and '_', with '-' or '.' between them."
        )
    if preset is not None and preset not in _PRESETS:
        raise WorldgraphError(f"Unknown preset {preset!r}.{spelling_or_choices(preset, _PRESETS)}")
    if loaded.folder.files(f"{SCENARIOS}/{name}") and not force:
        raise WorldgraphError(
            f"The scenario '{name}' already exists. Choose another name, or overwrite it with --force."
        )


def _with_preset(brief: CrowdBrief, prompt: str, preset: str | None) -> CrowdBrief:
    """The option wins over the prompt, and a preset's bare name means that preset to any planner."""
    if chosen := preset or next((name for name in _PRESETS if name == prompt.strip().lower()), None):
        return brief.model_copy(update={"preset": chosen})
    if brief.is_blank:
        raise WorldgraphError(
            'The prompt describes no crowd. Say who is there, in English: "12 visitors and 3 nurses".'
            f" Or name a preset: {', '.join(_PRESETS)}."
        )
    return brief


def _venue(loaded: LoadedWorld) -> Venue:
    radius = settings_for(loaded.folder.root).robot_radius or ROBOT_RADIUS_M
    return Venue(Scene(View(loaded.model), radius))


def _with_scenario(draft: Draft, name: str, files: Mapping[str, bytes]) -> Draft:
    model = draft.loaded.model
    changes = {**dict.fromkeys(_own_agent_types(model, name)), **files}
    folder = draft.loaded.folder.changed(
        {f"{SCENARIOS}/{name}/{path}": data for path, data in changes.items()}
    )
    with using(draft.registry):
        return replace(draft, loaded=with_packages(load(folder, model.name, model.ids.base), draft.packages))


def _own_agent_types(model: WorldModel, name: str) -> Sequence[str]:
    """The files that were written for the people of an earlier crowd. Any other file is the user's."""
    humans = model.scenarios[name].scenario.humans if name in model.scenarios else ()
    files = ((f"{AGENT_TYPES}/{posixpath.basename(human.name)}.yaml", human.agent) for human in humans)
    return [
        file for file, agent in files if isinstance(agent, Mapping) and agent.get("agent_type") == f"./{file}"
    ]


def _faults(model: WorldModel, name: str, robot_radius: float) -> list[str]:
    file = model.scenarios[name]
    scene = Scene(View(replace(model, scenarios={name: file})), robot_radius)
    return [
        found.message
        for found in (*model.scenario_findings, *scenario_faults(scene))
        if found.file == file.file
    ]
