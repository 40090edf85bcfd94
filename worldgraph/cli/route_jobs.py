"""The three things that `worldgraph route` does."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import typer

from generative.endpoint import configured_endpoint
from kg_core.routes.phases import Phases, scenario_router
from kg_core.routes.router import Router, Style, Voice, require_followable
from kg_core.view import View
from ontology.errors import UnmetRequestError, WorldgraphError
from world_io.discovery import named_apart
from world_io.disk.output import require_free, write_file
from world_io.scenario_choice import chosen_scenario
from world_io.scenario_texts import write_texts
from world_io.yaml_files.nodes import path_text
from worldgraph.cli.batching import Spread, stop_for_failures
from worldgraph.cli.common import EXIT_NO, opened, say, say_json, tell
from worldgraph.drawing import picture_format, plan
from worldgraph.routing import Narrator, Who, advice_for_routes, moved_ends


@dataclass(frozen=True)
class Job:
    who: Who
    as_json: bool
    force: bool

    def one_route(
        self,
        world: str,
        narrator: Narrator,
        start: str,
        goal: str,
        via: Sequence[str],
        heading: float | None,
        image: Path | None,
    ) -> None:
        if image:
            picture_format(image)
            require_free(image, force=self.force, folder=False)
        view = View(opened(world).model)
        router = Router(view)
        journey = router.between(self.who.on(router), start, goal, via, heading)
        route = narrator.narrate(router, journey)
        for remark in moved_ends(journey):
            tell(f"note: {remark}")
        if image:
            write_file(image, plan(view, picture_format(image), route=route), force=self.force)
            tell(f"Wrote {image}")
        if self.as_json:
            say_json(route.to_json())
            return
        say(route.text)
        x, y, _ = route.path[0]
        proof = " The follower arrived." if route.verified else ""
        tell(f"{route.length:.1f} m, starting at ({x:.2f}, {y:.2f}) with heading {route.heading:.2f}.{proof}")

    def scenario(self, world: str, narrator: Narrator, name: str, write: bool) -> None:
        loaded = opened(world)
        file = chosen_scenario(loaded, name)
        router = scenario_router(View(loaded.model), file.scenario)
        phases = Phases(
            router, file.scenario, self.who.on(router), narrator.voice, partial(narrator.narrate, router)
        )
        texts = list(phases.texts())
        saved = write_texts(loaded, file, texts) if write else None
        if self.as_json:
            rows = [{"phase": path_text(t.path), "text": t.text or None, "kept": not t.is_new} for t in texts]
            say_json({"scenario": name, "phases": rows})
        for text in texts:
            if text.problem:
                tell(f"{file.source(*text.path).file}: {path_text(text.path)}: {text.problem}")
            elif not self.as_json:
                say(f"{path_text(text.path)}{'' if text.is_new else ' (kept)'}: {text.text}")
        if saved:
            tell(f"Wrote {', '.join(saved.changed)}" if saved.changed else "There was no text to add.")
            for rewritten, backup in saved.backups.items():
                tell(f"Rewriting {rewritten} dropped its comments. They are kept in {backup}.")
        elif not texts:
            tell("The scenario has no phases.")
        if any(text.problem for text in texts):
            raise typer.Exit(EXIT_NO)

    def dataset(
        self, worlds: Sequence[str], narrator: Narrator, count: int, output: Path | None, spread: Spread
    ) -> None:
        from worldgraph.batches.routes import Dataset

        if narrator.endpoint and spread.scheduler:
            raise WorldgraphError(
                "--paraphrase does not go with --scheduler, which would send your key there."
            )
        if output:
            require_free(output, force=self.force, folder=False)
        about = (worlds, narrator, count, self.who)
        with spread.batch(spread.manifest_beside(output), about, force=self.force) as batch:
            specs = {name or spec: spec for spec, name in named_apart(worlds, None).items()}
            dataset = Dataset(batch, specs, self.who, narrator)
            drawn = dataset.draw(count, tell)
            if not output:
                for line in dataset.lines():
                    say(line)
            elif drawn:
                lines = (f"{line}\n".encode(errors="replace") for line in dataset.lines())
                write_file(output, lines, force=self.force)
                tell(f"Wrote {drawn} routes to {output}")
            dataset.tidy()
        stop_for_failures(batch, output)
        if drawn < count:
            raise UnmetRequestError(f"The worlds gave only {drawn} of the {count} routes.")


def narrator_for(
    style: Style,
    language: str,
    seed: int,
    verify: bool,
    paraphrase: bool,
    model: str | None,
    base_url: str | None,
) -> Narrator:
    narrator = Narrator(Voice(style, language, seed), verify, None, _note)
    if verify or paraphrase:
        require_followable(narrator.voice)
    if not paraphrase:
        return narrator
    with advice_for_routes():
        endpoint = configured_endpoint(model, base_url)
    if endpoint is None:
        raise WorldgraphError(
            "--paraphrase needs OPENAI_API_KEY, or a server's address in --base-url or OPENAI_BASE_URL."
        )
    return replace(narrator, endpoint=endpoint)


def _note(remark: str) -> None:
    tell(f"note: {remark}")
