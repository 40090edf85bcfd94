"""The three things that `worldgraph route` does."""

import json
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random

import typer

from generative.endpoint import configured_endpoint
from kg_core.routes.phases import Phases, scenario_router
from kg_core.routes.planning.traveller import Traveller
from kg_core.routes.router import Router, Style, Voice, require_followable
from kg_core.view import View
from ontology.errors import UnmetRequestError, WorldgraphError
from world_io.discovery import expanded
from world_io.output import require_free, write_file
from world_io.yaml_files.nodes import path_text
from worldgraph.cli.common import EXIT_NO, opened, say, say_json, tell
from worldgraph.drawing import picture_format
from worldgraph.route_datasets import Sampler, record, splits
from worldgraph.routing import Narrator, advice_for_routes, moved_ends, route_json, route_picture
from worldgraph.scenario_texts import scenario_of, write_texts


@dataclass(frozen=True)
class Job:
    radius: float | None
    profile: str | None
    role: str | None
    avoid: Sequence[str]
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
        journey = router.between(self._traveller(router), start, goal, via, heading)
        route = narrator.narrate(router, journey)
        for remark in moved_ends(journey):
            tell(f"note: {remark}")
        if image:
            write_file(image, route_picture(view, route, picture_format(image)), force=self.force)
            tell(f"Wrote {image}")
        if self.as_json:
            say_json(route_json(route))
            return
        say(route.text)
        x, y, _ = route.path[0]
        proof = " The follower arrived." if route.verified else ""
        tell(f"{route.length:.1f} m, starting at ({x:.2f}, {y:.2f}) with heading {route.heading:.2f}.{proof}")

    def scenario(self, world: str, narrator: Narrator, name: str, write: bool) -> None:
        loaded = opened(world)
        file = scenario_of(loaded, name)
        router = scenario_router(View(loaded.model), file.scenario)
        phases = Phases(
            router, file.scenario, self._traveller(router), narrator.voice, partial(narrator.narrate, router)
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

    def dataset(self, worlds: Sequence[str], narrator: Narrator, count: int, output: Path | None) -> None:
        if output:
            require_free(output, force=self.force, folder=False)
        lines = list(self._records(_named(worlds), narrator, count))
        if not output:
            for line in lines:
                say(line)
        elif lines:
            write_file(
                output, "".join(f"{line}\n" for line in lines).encode(errors="replace"), force=self.force
            )
            tell(f"Wrote {len(lines)} routes to {output}")
        if len(lines) < count:
            raise UnmetRequestError(f"The worlds gave only {len(lines)} of the {count} routes.")

    def _records(self, worlds: dict[str, str], narrator: Narrator, count: int) -> Iterator[str]:
        """What one world cannot give is shared among those after it."""
        split_of, number = splits(list(worlds), narrator.voice.seed), 0
        for index, name in enumerate(sorted(worlds)):
            model = opened(worlds[name]).model
            router, levels = Router(View(model)), [level.id for level in model.layout.levels]
            try:
                traveller = self._traveller(router)
            except WorldgraphError as problem:
                raise WorldgraphError(f"{name}: {problem}") from None
            sampler = Sampler(router, traveller, narrator, Random(f"{narrator.voice.seed} {name}"))
            before, share = number, math.ceil((count - number) / (len(worlds) - index))
            for journey, route in sampler.routes(share):
                yield json.dumps(
                    record(number, name, split_of[name], narrator, levels, journey, route), ensure_ascii=False
                )
                number += 1
            tell(f"{name} ({split_of[name]}): {number - before} routes")

    def _traveller(self, router: Router) -> Traveller:
        return router.traveller(self.radius, self.profile, self.role, self.avoid)


def narrator_for(
    style: Style,
    language: str,
    seed: int,
    verify: bool,
    paraphrase: bool,
    model: str | None,
    base_url: str | None,
) -> Narrator:
    narrator = Narrator(Voice(style, language, seed), verify, None, lambda remark: tell(f"note: {remark}"))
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


def _named(specs: Sequence[str]) -> dict[str, str]:
    """Each world once, by its folder's name, or by its whole path where two share a name."""
    found = {Path(spec).resolve(): (spec, name) for spec, name in expanded(specs).items()}
    folders = {path.parent if path.name == "world.yaml" else path: own for path, own in found.items()}
    names = Counter(name or path.name for path, (_, name) in folders.items())
    return {
        spec if names[own := name or path.name] > 1 else own: spec for path, (spec, name) in folders.items()
    }
