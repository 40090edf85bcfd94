"""Which of a world's scenarios a name stands for."""

from pathlib import Path

from kg_core.findings import Finding, InvalidWorldError
from kg_core.scenario.document import SCENARIO_FORMAT, Scenario, ScenarioFile
from ontology.errors import WorldgraphError
from ontology.spelling import spelling_or_choices
from world_io.arena.scenarios import SCENARIOS
from world_io.loading import LoadedWorld

DEFAULT_SCENARIO = "default"


def chosen_scenario(world: LoadedWorld, name: str | None) -> ScenarioFile:
    """Without a name: `default`, the only one, or an empty one for a world that has none."""
    model = world.model
    faulty = (child for child in world.folder.children(SCENARIOS) if scenario_findings(world, child))
    names = sorted({*model.scenarios, *faulty})
    if name is None and not names:
        return ScenarioFile("", Scenario(format=SCENARIO_FORMAT), model.file)
    if name is None and len(names) > 1 and DEFAULT_SCENARIO not in names:
        raise WorldgraphError(f"Choose a scenario of {model.name}: {', '.join(names)}.")
    if name is None:
        name = DEFAULT_SCENARIO if len(names) > 1 else names[0]
    if name not in names:
        hint = spelling_or_choices(str(name), names) if names else " It has none."
        raise WorldgraphError(f"{model.name} has no scenario '{name}'.{hint}")
    if name not in model.scenarios:
        raise InvalidWorldError(scenario_findings(world, name))
    return model.scenarios[name]


def scenario_findings(world: LoadedWorld, name: str) -> list[Finding]:
    folder = Path(world.folder.show(f"{SCENARIOS}/{name}"))
    return [found for found in world.model.scenario_findings if Path(found.file).is_relative_to(folder)]
