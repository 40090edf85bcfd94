"""`worldgraph generate`: a world from a description, or from a saved brief."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ontology.errors import WorldgraphError
from worldgraph.cli.batching import JobsOption, SchedulerOption, Spread, stop_for_failures
from worldgraph.cli.common import (
    EXIT_NO,
    ForceOption,
    Format,
    FormatOption,
    say,
    say_json,
    tell,
)
from worldgraph.cli.planning import BaseUrlOption, ModelOption, NoCacheOption, OfflineOption, token_use

if TYPE_CHECKING:
    from generative.brief_file import Request

MOST_WORLDS = 100_000


def generate(
    output: Annotated[
        Path, typer.Option("--output", "--outdir", "-o", metavar="DIR", help="The folder to write.")
    ],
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
    server: Annotated[
        str | None,
        typer.Option("--endpoint", "-e", metavar="URL", help="Ask this server, such as 'worldgraph serve'."),
    ] = None,
    count: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=MOST_WORLDS, help="Write N worlds, as DIR/seed_<seed> from --seed on."
        ),
    ] = None,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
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
      worldgraph generate "A small office" --count 100 --jobs 4 -o out/offices
      worldgraph generate "A small office" --endpoint http://localhost:5501 --outdir out/office
    """
    from generative.brief_file import read_brief_file
    from generative.endpoint import configured_endpoint
    from generative.generation import read_request, require_seed
    from world_io.disk.output import require_free

    spread = Spread(jobs, scheduler, None)
    if (prompt is None) == (brief is None):
        raise WorldgraphError("Give either a description of the building, or a saved brief with --brief.")
    if brief and (model or base_url):
        raise WorldgraphError("A saved brief is built without a model. Leave out --model and --base-url.")
    if spread.flag and not count:
        raise WorldgraphError(f"{spread.flag} only goes with --count.")
    if server is not None:
        local = {"--brief": brief, "--count": count, "--model": model, "--base-url": base_url}
        for flag in (flag for flag, value in {**local, "--no-cache": no_cache}.items() if value):
            raise WorldgraphError(f"{flag} does not go with --endpoint, which sends only a description.")
        require_free(output, force=force)
        _from_server(server, prompt or "", seed, offline, output, output_format, force)
        return
    request, own_seed = read_brief_file(brief) if brief else (None, 0)
    seed, tokens = own_seed if seed is None else seed, None
    seeds = range(seed, seed + (count or 1))
    for number in (seeds[0], seeds[-1]):
        require_seed(number)
    require_free(output, force=force or bool(count))
    if request is None:
        endpoint = None if offline else configured_endpoint(model, base_url, cache=not no_cache)
        request, tokens = read_request(prompt or "", seed, endpoint)
    printer = _Printer(output_format, token_use(tokens))
    printer.tell_ignored(request.brief.ignored)
    if count:
        _many(request, seeds, output, spread, printer, force)
    else:
        _one(request, seed, output, brief if seed == own_seed else None, printer, force)
    if any(result["unmet"] for result in printer.results):
        raise typer.Exit(EXIT_NO)


class _Printer:
    """Text comes as each world is written, and JSON at the end. The first world bears the model's cost."""

    def __init__(self, output_format: Format, cost: Mapping[str, object]) -> None:
        self._is_text, self._cost = output_format is Format.text, cost
        self.results: list[dict[str, object]] = []

    def tell_ignored(self, ignored: Sequence[str]) -> None:
        for words in ignored if self._is_text else ():
            tell(f"ignored: {words}")

    def add(
        self, folder: Path, seed: int, planner: str, unmet: Sequence[str], ignored: Sequence[str]
    ) -> None:
        result = {"world": str(folder), "planner": planner, "unmet": unmet, "ignored": ignored}
        self.results.append({**result, **({} if self.results else self._cost)})
        if self._is_text:
            say(f"Wrote {folder} (planner: {planner}, seed: {seed}).")
            for sentence in unmet:
                say(f"unmet: {sentence}")

    def end(self, *, as_list: bool) -> None:
        if not self._is_text:
            say_json(self.results if as_list else self.results[0])


def _one(
    request: "Request", seed: int, folder: Path, brief: Path | None, printer: _Printer, force: bool
) -> None:
    from generative.brief_file import BRIEF_FILE
    from generative.generation import build
    from world_io.saving import write_world

    made, own = build(request, seed), folder / BRIEF_FILE
    # A brief that is built again where it lies keeps its comments.
    is_own = brief and own.exists() and any(map(brief.samefile, (folder, own)))
    write_world(folder, made.files | ({BRIEF_FILE: own.read_bytes()} if is_own else {}), force=force)
    printer.add(folder, seed, made.planner, made.unmet, made.ignored)
    printer.end(as_list=False)


def _from_server(
    url: str, prompt: str, seed: int | None, offline: bool, folder: Path, output_format: Format, force: bool
) -> None:
    from world_io.saving import write_world
    from worldgraph.remote import generated_by

    made, printer = generated_by(url, prompt, seed, offline=offline), _Printer(output_format, {})
    printer.tell_ignored(made.ignored)
    write_world(folder, made.files, force=force)
    printer.add(folder, seed or 0, made.planner, made.unmet, made.ignored)
    printer.end(as_list=False)
    if made.unmet:
        raise typer.Exit(EXIT_NO)


def _many(
    request: "Request", seeds: range, library: Path, spread: Spread, printer: _Printer, force: bool
) -> None:
    from worldgraph.batches.generating import MANIFEST_FILE, generate_all

    with spread.batch(library / MANIFEST_FILE, None, force=force) as batch:
        for task, entry in generate_all(batch, request, seeds, library):
            printer.add(task.folder, task.seed, **entry.result)
    printer.end(as_list=True)
    stop_for_failures(batch)
