"""`worldgraph generate`: a world from a description, or from a saved brief."""

from pathlib import Path
from typing import Annotated

import typer

from ontology.errors import WorldgraphError
from worldgraph.cli.common import (
    EXIT_NO,
    ForceOption,
    Format,
    FormatOption,
    OutputFolder,
    say,
    say_json,
    tell,
)
from worldgraph.cli.planning import BaseUrlOption, ModelOption, NoCacheOption, OfflineOption, token_use

MOST_WORLDS = 10_000


def generate(
    output: OutputFolder,
    prompt: Annotated[str | None, typer.Argument(metavar="PROMPT", help="The building, in English.")] = None,
    brief: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="In place of a prompt: a brief.yaml, or a world that has one."),
    ] = None,
    seed: Annotated[
        int | None,
        typer.Option(metavar="N", help="The same prompt and seed give the same world. [default: 0]"),
    ] = None,
    offline: OfflineOption = False,
    model: ModelOption = None,
    base_url: BaseUrlOption = None,
    no_cache: NoCacheOption = False,
    count: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=MOST_WORLDS, help="Write N worlds, as DIR/seed_<seed> from --seed on."
        ),
    ] = None,
    force: ForceOption = False,
    output_format: FormatOption = Format.text,
) -> None:
    """Generate a furnished world from a description.

    A language model reads the description if OPENAI_API_KEY or a base URL is set, and otherwise the built-in
    planner does. If a requirement is not met, the world is still written, and the exit status is 1.

    \b
    Examples:
      worldgraph generate "A clinic with a waiting room and 3 exam rooms" -o out/clinic
      worldgraph generate --brief out/clinic/brief.yaml --seed 7 -o out/another
    """
    from generative.brief_file import BRIEF_FILE, read_brief_file
    from generative.endpoint import configured_endpoint
    from generative.generation import build, read_request, require_seed
    from world_io.output import require_free
    from world_io.saving import write_world

    if (prompt is None) == (brief is None):
        raise WorldgraphError("Give either a description of the building, or a saved brief with --brief.")
    if brief and (model or base_url):
        raise WorldgraphError("A saved brief is built without a model. Leave out --model and --base-url.")
    request, own_seed = read_brief_file(brief) if brief else (None, 0)
    seed, tokens = own_seed if seed is None else seed, None
    folders = {n: output / f"seed_{n}" for n in range(seed, seed + count)} if count else {seed: output}
    require_free(output, force=force or bool(count))
    for number, folder in folders.items():
        require_seed(number)
        require_free(folder, force=force)
    if request is None:
        endpoint = None if offline else configured_endpoint(model, base_url, cache=not no_cache)
        request, tokens = read_request(prompt or "", seed, endpoint)
    cost = token_use(tokens)
    if output_format is Format.text:
        for words in request.brief.ignored:
            tell(f"ignored: {words}")
    results = []
    for number, folder in folders.items():
        made = build(request, number)
        # A brief that is built again where it lies keeps its comments.
        is_own = (
            brief
            and number == own_seed
            and (folder / BRIEF_FILE).exists()
            and any(brief.samefile(p) for p in (folder, folder / BRIEF_FILE))
        )
        files = made.files | ({BRIEF_FILE: (folder / BRIEF_FILE).read_bytes()} if is_own else {})
        write_world(folder, files, force=force)
        results.append(
            {"world": str(folder), "planner": made.planner, "unmet": made.unmet, "ignored": made.ignored}
            | (cost if number == seed else {})
        )
        if output_format is Format.text:
            say(f"Wrote {folder} (planner: {made.planner}, seed: {number}).")
            for sentence in made.unmet:
                say(f"unmet: {sentence}")
    if output_format is Format.json:
        say_json(results if count else results[0])
    if any(result["unmet"] for result in results):
        raise typer.Exit(EXIT_NO)
