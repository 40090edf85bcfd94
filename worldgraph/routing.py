"""Who travels a route, and who words it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import dist

from generative.endpoint import Endpoint
from kg_core.routes.planning.ends import POINT
from kg_core.routes.planning.traveller import Traveller
from kg_core.routes.route import Route
from kg_core.routes.router import Journey, Router, Voice
from ontology.errors import WorldgraphError

WORTH_TELLING_M = 0.05


@dataclass(frozen=True)
class Who:
    """A traveller as the user describes it, in no world yet."""

    radius: float | None
    profile: str | None
    role: str | None
    avoid: Sequence[str]

    def on(self, router: Router) -> Traveller:
        return router.traveller(self.radius, self.profile, self.role, self.avoid)


@dataclass(frozen=True)
class Narrator:
    """With an `endpoint`, a model rewords each text. `warn` hears of a rewording that is not kept."""

    voice: Voice
    verify: bool
    endpoint: Endpoint | None
    warn: Callable[[str], None] = field(repr=False)

    def narrate(self, router: Router, journey: Journey) -> Route:
        route = router.route(journey, self.voice, verify=self.verify)
        if self.endpoint is None:
            return route
        from worldgraph.paraphrasing import paraphrased

        with advice_for_routes():
            return paraphrased(
                route, self.endpoint, lambda text: router.failure(journey, text, self.voice), self.warn
            )


@contextmanager
def advice_for_routes() -> Iterator[None]:
    """A model's errors advise `--offline`. A route does without the model unless it is asked for."""
    try:
        yield
    except WorldgraphError as problem:
        advice = str(problem).replace("use --offline", "leave out --paraphrase")
        if advice == str(problem):
            raise
        raise WorldgraphError(advice.replace("built-in planner", "built-in wording")) from None


def moved_ends(journey: Journey) -> Iterator[str]:
    """Remarks on coordinates that the traveller cannot stand at."""
    plan = journey.plan
    for what, place, (x, y) in (("start", plan.origin, plan.start.at), ("goal", plan.goal, plan.end)):
        if place.entity.kind == POINT and (moved := dist(place.centre, (x, y))) > WORTH_TELLING_M:
            yield f"The {what} is not on free floor, and was moved {moved:.2f} m to ({x:.2f}, {y:.2f})."
