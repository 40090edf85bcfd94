"""From a sentence to the files of a world: a planner reads, solvers place, and the checker proves."""

from dataclasses import dataclass
from random import Random

from generative.brief import Brief
from generative.default_scenario import scenario_files
from generative.design import design
from generative.endpoint import configured_endpoint
from generative.english import planner as built_in
from generative.limits import require_buildable
from generative.verification import unmet_requirements
from generative.world_files import world_files
from kg_core.builder import Values
from ontology.errors import WorldgraphError
from world_io.folder import Folder
from world_io.loading import load

BUILT_IN = "built-in"
LONGEST_PROMPT = 4000
LARGEST_SEED = 2**53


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


@dataclass(frozen=True)
class Request:
    """A prompt that has been read. Any number of worlds can be built from it."""

    prompt: str
    planner: str
    brief: Brief


def generate(
    prompt: str,
    *,
    seed: int = 0,
    offline: bool = False,
    model: str | None = None,
    base_url: str | None = None,
) -> Generation:
    """Raises `UnmetRequestError` for a building past the limits, and `WorldgraphError` if planning fails."""
    require_seed(seed)
    return build(read_request(prompt, offline=offline, model=model, base_url=base_url), seed)


def require_seed(seed: int) -> None:
    if not 0 <= seed < LARGEST_SEED:
        raise WorldgraphError(f"A seed is a whole number from 0 to {LARGEST_SEED - 1}.")


def read_request(prompt: str, *, offline: bool, model: str | None, base_url: str | None) -> Request:
    prompt = prompt.encode(errors="replace").decode()
    if len(prompt) > LONGEST_PROMPT:
        raise WorldgraphError(
            f"The prompt has {len(prompt):,} characters, over the limit of {LONGEST_PROMPT:,}."
        )
    if prompt.strip() and not offline and (endpoint := configured_endpoint(model, base_url)):
        from generative import model_planner  # The client takes a second to import.

        planner, brief = f"model:{endpoint.model}", model_planner.read_brief(prompt, endpoint)
    else:
        planner, brief = BUILT_IN, built_in.read_brief(prompt)
    if not brief.types:
        raise WorldgraphError(
            "The prompt describes no building. Name one, or its rooms, in English:"
            ' "a clinic with a waiting room and 3 exam rooms".'
        )
    require_buildable(brief)
    return Request(prompt, planner, brief)


def build(request: Request, seed: int) -> Generation:
    """The same request and seed give the same bytes."""
    designed = design(request.brief, seed)
    provenance: Values = {"prompt": request.prompt, "planner": request.planner, "seed": seed}
    files = world_files(designed, provenance, Random(f"finishes {seed}")) | scenario_files(designed)
    unmet = unmet_requirements(designed.programme, load(Folder(changes=files), "generated").model)
    return Generation(files, request.planner, unmet, request.brief.ignored)
