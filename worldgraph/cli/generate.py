"""`worldgraph generate`: a world from a description."""

from typing import Annotated

import typer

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

MOST_WORLDS = 10_000


def generate(
    prompt: Annotated[str, typer.Argument(metavar="PROMPT", help="The building, in English.")],
    output: OutputFolder,
    seed: Annotated[int, typer.Option(metavar="N", help="The same prompt and seed give the same world.")] = 0,
    offline: Annotated[
        bool, typer.Option("--offline", help="Use the built-in planner even if a model is configured.")
    ] = False,
    model: Annotated[
        str | None, typer.Option(metavar="M", help="The language model. [default: WORLDGRAPH_MODEL]")
    ] = None,
    base_url: Annotated[
        str | None, typer.Option(metavar="U", help="An OpenAI-compatible server. [default: OPENAI_BASE_URL]")
    ] = None,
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
    Example:
      worldgraph generate "A clinic with a waiting room and 3 exam rooms" -o out/clinic
    """
    from generative.generation import build, read_request, require_seed
    from world_io.output import require_free, write_folder
    from world_io.saving import WORLD_PARTS
    from world_io.world_yaml import WORLD_FILE

    folders = {n: output / f"seed_{n}" for n in range(seed, seed + count)} if count else {seed: output}
    require_free(output, force=force or bool(count))
    for number, folder in folders.items():
        require_seed(number)
        require_free(folder, force=force)
    request = read_request(prompt, offline=offline, model=model, base_url=base_url)
    if output_format is Format.text:
        for words in request.brief.ignored:
            tell(f"ignored: {words}")
    results = []
    for number, folder in folders.items():
        made = build(request, number)
        # Only a world's own parts are cleared away, never the `assets` of some other folder.
        write_folder(
            folder, made.files, force=force, replaces=WORLD_PARTS if (folder / WORLD_FILE).exists() else ()
        )
        results.append(
            {"world": str(folder), "planner": made.planner, "unmet": made.unmet, "ignored": made.ignored}
        )
        if output_format is Format.text:
            say(f"Wrote {folder} (planner: {made.planner}, seed: {number}).")
            for sentence in made.unmet:
                say(f"unmet: {sentence}")
    if output_format is Format.json:
        say_json(results if count else results[0])
    if any(result["unmet"] for result in results):
        raise typer.Exit(EXIT_NO)
