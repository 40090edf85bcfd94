"""`worldgraph crowd`: a scenario from a description."""

from typing import Annotated

import typer

from ontology.errors import WorldgraphError
from worldgraph.cli.common import (
    EXIT_NO,
    ForceOption,
    Format,
    FormatOption,
    WorldArgument,
    opened,
    say,
    say_json,
    tell,
)
from worldgraph.cli.planning import BaseUrlOption, ModelOption, NoCacheOption, OfflineOption, token_use


def crowd(
    world: WorldArgument,
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="Writes scenarios/NAME in the world.")],
    prompt: Annotated[str, typer.Argument(metavar="PROMPT", help="The crowd in English, or a preset.")] = "",
    preset: Annotated[
        str | None, typer.Option(metavar="NAME", help="normal, rush, break, night or evacuation.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The same prompt and seed give the same files.")] = 0,
    offline: OfflineOption = False,
    model: ModelOption = None,
    base_url: BaseUrlOption = None,
    no_cache: NoCacheOption = False,
    force: ForceOption = False,
    output_format: FormatOption = Format.text,
) -> None:
    """Add a scenario with people, a robot task and a timeline.

    A language model reads the description if OPENAI_API_KEY or a base URL is set, and otherwise the built-in
    planner does. If a request is not met, the scenario is still written, and the exit status is 1.

    \b
    Example:
      worldgraph crowd out/clinic "morning rush, 30 visitors; fire alarm after a minute" --name rush
    """
    from generative.endpoint import configured_endpoint
    from world_io.arena.scenarios import scenario_path
    from world_io.saving import save_in_place
    from worldgraph.crowding import crowded
    from worldgraph.draft import Draft

    loaded = opened(world)
    if (root := loaded.folder.root) is None:
        raise WorldgraphError(
            "A list of worlds or of levels has no folder for a scenario. Name one whole world."
        )
    endpoint = None if offline else configured_endpoint(model, base_url, cache=not no_cache)
    draft, made = crowded(
        Draft.of(loaded), prompt, name, preset=preset, seed=seed, endpoint=endpoint, force=force
    )
    changes = {
        path: data
        for path, data in draft.loaded.folder.changes.items()
        if data is None or isinstance(data, bytes)
    }
    for file, backup in save_in_place(root, changes).backups.items():
        tell(f"warning: Rewriting {root / file} dropped its comments. They are kept in {backup}.")
    result = {"world": str(root), "planner": made.planner, "unmet": made.unmet, "ignored": made.ignored}
    cost = token_use(made.tokens)
    if output_format is Format.json:
        say_json(result | cost)
    else:
        for words in made.ignored:
            tell(f"ignored: {words}")
        people = len(draft.loaded.model.scenarios[name].scenario.humans)
        say(f"Wrote {root / scenario_path(name)} (people: {people}, planner: {made.planner}, seed: {seed}).")
        for sentence in made.unmet:
            say(f"unmet: {sentence}")
    if made.unmet:
        raise typer.Exit(EXIT_NO)
