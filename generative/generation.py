"""From a sentence to the files of a world: a planner reads, solvers place, and the checker proves."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from generative.brief import Brief
from generative.brief_file import BRIEF_FILE, LARGEST_SEED, Request, digest, dump_brief, read_brief_file
from generative.default_scenario import SCENARIO_FILE, scenario_files
from generative.design import Design, design
from generative.endpoint import Endpoint, configured_endpoint
from generative.english import planner as built_in
from generative.limits import require_buildable
from generative.llm.tokens import Tokens
from generative.programme import with_usual_en_suites
from generative.verification import unmet_requirements
from generative.world_files import world_files
from kg_core.builder import Values
from ontology.errors import UnmetRequestError, WorldgraphError
from world_io.arena.world_yaml import WORLD_FILE
from world_io.disk.folder import Folder
from world_io.graph_files.kg_ttl import TURTLE_FILE
from world_io.loading import load

BUILT_IN = "built-in"
LONGEST_PROMPT = 4000
EDITABLE_FILES = (WORLD_FILE, TURTLE_FILE, SCENARIO_FILE)
"""Those that `edit` may rewrite, besides the brief."""


@dataclass(frozen=True)
class Generation:
    files: dict[str, bytes]
    """By their paths in the world's folder."""
    planner: str
    """`built-in`, or `model:` and the model's name."""
    unmet: tuple[str, ...]
    """A sentence for each requirement that the world does not meet."""
    ignored: tuple[str, ...]
    """The parts of the prompt that the planner made nothing of."""


def generate(
    prompt: str | None = None,
    *,
    brief: Path | None = None,
    seed: int | None = None,
    offline: bool = False,
    model: str | None = None,
    base_url: str | None = None,
    cache: bool = True,
) -> Generation:
    """Raises `UnmetRequestError` for a building past the limits, and `WorldgraphError` if planning fails."""
    if prompt is not None and brief is None:
        endpoint = None if offline else configured_endpoint(model, base_url, cache=cache)
        return build(read_request(prompt, seed or 0, endpoint)[0], seed or 0)
    if prompt is not None or brief is None:
        raise WorldgraphError("Give either a description of the building, or a saved brief as brief=.")
    request, own_seed = read_brief_file(brief)
    require_seed(seed or 0)
    return build(request, own_seed if seed is None else seed)


def require_seed(seed: int) -> None:
    if not 0 <= seed < LARGEST_SEED:
        raise WorldgraphError(f"A seed is a whole number from 0 to {LARGEST_SEED - 1}.")


def usable_text(text: str) -> str:
    if len(text) > LONGEST_PROMPT:
        raise WorldgraphError(f"The text has {len(text):,} characters, over the limit of {LONGEST_PROMPT:,}.")
    return text.encode(errors="replace").decode()


def read_request(prompt: str, seed: int, endpoint: Endpoint | None) -> tuple[Request, Tokens | None]:
    """Without an endpoint the built-in planner reads, and costs no tokens."""
    require_seed(seed)
    prompt, tokens = usable_text(prompt), None
    if endpoint and prompt.strip():
        from generative import model_planner  # The client takes a second to import.

        planner = endpoint.planner
        brief, tokens = model_planner.read_brief(prompt, endpoint, lambda brief: _faults(brief, seed))
    else:
        planner, brief = BUILT_IN, with_usual_en_suites(built_in.read_brief(prompt))
    if not brief.types:
        raise WorldgraphError(
            "The prompt describes no building. Name one, or its rooms, in English:"
            ' "a clinic with a waiting room and 3 exam rooms".'
        )
    require_buildable(brief)
    return Request(prompt, planner, brief), tokens


def _faults(brief: Brief, seed: int) -> Sequence[str]:
    """A model that finds no building in the text is not talked into one."""
    if not brief.types:
        return ()
    try:
        require_buildable(brief)
        return build(Request("", BUILT_IN, brief), seed).unmet
    except UnmetRequestError as conflict:
        return [str(conflict)]


def build(request: Request, seed: int) -> Generation:
    """The same request and seed give the same bytes."""
    designed = design(request.brief, seed)
    files = files_of(designed, request, seed)
    unmet = unmet_requirements(designed.programme, load(Folder(changes=files), "generated").model)
    return Generation(files, request.planner, unmet, request.brief.ignored)


def files_of(designed: Design, request: Request, seed: int) -> dict[str, bytes]:
    provenance: Values = {"prompt": request.prompt, "planner": request.planner, "seed": seed}
    files = world_files(designed, provenance, Random(f"finishes {seed}")) | scenario_files(designed)
    written = tuple(digest(files[name]) for name in EDITABLE_FILES)
    return files | {BRIEF_FILE: dump_brief(replace(request, written=written), seed)}
