"""Routes in one world. It remembers what it has worked out, so keep it for the next route."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import groupby
from random import Random
from typing import Literal, get_args

from geometry.site import Site
from kg_core.ids import Id
from kg_core.routes.directions.guide import Guide, Manner
from kg_core.routes.directions.landmarks import Landmarks
from kg_core.routes.directions.language import language
from kg_core.routes.directions.lookout import Lookout
from kg_core.routes.directions.moves import Find, Progress, Told
from kg_core.routes.directions.names import Names
from kg_core.routes.directions.strides import natural_heading
from kg_core.routes.directions.wording import Wording
from kg_core.routes.planning.building import Building
from kg_core.routes.planning.ends import POINT, Ends
from kg_core.routes.planning.ground import Ground
from kg_core.routes.planning.plan import Plan
from kg_core.routes.planning.planner import refusal, shortest
from kg_core.routes.planning.search import Stage
from kg_core.routes.planning.traveller import Traveller, radius_for
from kg_core.routes.route import Route, laid_along
from kg_core.routes.trial import Trial
from kg_core.view import View
from ontology.errors import UnmetRequestError, WorldgraphError
from ontology.spelling import spelling_or_choices

Style = Literal["steps", "brief", "landmark", "metric", "goal"]

MANNERS = {
    "steps": Manner(landmarks=0.7),
    "brief": Manner(terse=True),
    "landmark": Manner(landmarks=1.0),
    "metric": Manner(metres=True),
}
USUAL_ROLES = ("visitor", "staff")
TRAVELLERS_KEPT = 8


@dataclass(frozen=True)
class Voice:
    """How a route is put."""

    style: Style = "steps"
    language: str = "en"
    seed: int = 0

    def __post_init__(self) -> None:
        language(self.language)
        if self.style not in (styles := get_args(Style)):
            raise WorldgraphError(
                f"Unknown style '{self.style}'.{spelling_or_choices(str(self.style), styles)}"
            )


@dataclass(frozen=True)
class Journey:
    traveller: Traveller
    plan: Plan
    heading: float


class Router:
    """`site` stands in for the world's own, for instance with a scenario's objects in it."""

    def __init__(self, view: View, site: Site | None = None) -> None:
        self.building = Building(view, site)
        self.ends = Ends(self.building)
        self._lookout = Lookout(self.building)
        self.ground = lru_cache(TRAVELLERS_KEPT)(lambda traveller: Ground(self.building, traveller))
        self._trial = lru_cache(TRAVELLERS_KEPT)(self._new_trial)

    def traveller(
        self,
        radius: float | None = None,
        profile: str | None = None,
        role: str | None = None,
        avoid: Sequence[str] = (),
    ) -> Traveller:
        avoided = tuple(place for text in avoid for place in self.ends.all_of(text))
        return Traveller(radius_for(radius, profile), self._role(role) if role else None, avoided)

    def between(
        self,
        traveller: Traveller,
        start: str,
        goal: str,
        via: Sequence[str] = (),
        heading: float | None = None,
    ) -> Journey:
        """Like `journey`, for places as a user types them."""
        origins, *stages = map(self.ends.one_of, (start, *via, goal))
        return self.journey(traveller, origins, stages, heading)

    def journey(
        self, traveller: Traveller, origins: Stage, stages: Sequence[Stage], heading: float | None = None
    ) -> Journey:
        """From any origin through one place of each stage. Raises `NoRouteError` with what is in the way."""
        if heading is not None and not math.isfinite(heading):
            raise WorldgraphError(f"The heading must be an angle in radians, not {heading}.")
        if len(origins) == 1 and origins[0].entity.kind == "human":
            traveller = replace(traveller, names=(origins[0].entity.name,))
        ground = self.ground(traveller)
        if (plan := shortest(ground, origins, stages)) is None:
            raise refusal(ground, origins[0], stages)
        return self.facing(traveller, plan, heading)

    def facing(self, traveller: Traveller, plan: Plan, heading: float | None) -> Journey:
        if heading is None and plan.origin.entity.kind in (POINT, "human") and plan.origin.pose:
            heading = plan.origin.pose.yaw
        return Journey(traveller, plan, natural_heading(self._lookout, plan) if heading is None else heading)

    def wordings(self, journey: Journey, voice: Voice) -> Iterator[Route]:
        """The natural one first, and then ever plainer ones, for when a follower does not arrive."""
        plan, usual = journey.plan, MANNERS.get(voice.style)
        manners: Sequence[Manner | None] = _ever_plainer(usual) if usual else [None]
        for attempt, manner in enumerate(manners):
            random = Random(f"{voice.seed} {attempt} {plan.origin.entity} {plan.goal.entity}")
            told = self._guided(journey, manner, random) if manner else self._goal_only(plan)
            sentences = self.wording(voice, random, plain=attempt > 1).sentences(told)
            steps, path = laid_along(plan, sentences)
            text = " ".join(step.text for step in steps)
            yield Route(text, steps, self._rooms(plan), round(plan.length, 3), path, journey.heading)

    def wording(self, voice: Voice, random: Random, plain: bool = False) -> Wording:
        words = language(voice.language)
        return Wording(self.building, words, Names(self.building, words, plain), voice.style, random)

    def route(self, journey: Journey, voice: Voice, *, verify: bool = False) -> Route:
        """With `verify`, the first wording by which the follower arrives, or `UnmetRequestError`."""
        if not verify:
            return next(self.wordings(journey, voice))
        require_followable(voice)
        failures = []
        for route in self.wordings(journey, voice):
            if (failure := self.failure(journey, route.text, voice)) is None:
                return replace(route, verified=True)
            failures.append(f'With "{route.text}" {failure}.')
        raise UnmetRequestError(f"The follower arrived by none of {len(failures)} wordings. {failures[0]}")

    def failure(self, journey: Journey, text: str, voice: Voice) -> str | None:
        """Why the follower does not arrive by a text, or None if it does."""
        trial = self._trial(journey.traveller, voice.language)
        return trial.failure(text, journey.plan.start, journey.heading, journey.plan.goal)

    @cached_property
    def _landmarks(self) -> Landmarks:
        return Landmarks(self._lookout)

    def _guided(self, journey: Journey, manner: Manner, random: Random) -> list[Told]:
        ground = self.ground(journey.traveller)
        guide = Guide(self._lookout, self._landmarks, ground, journey.plan, journey.heading, manner, random)
        return guide.moves()

    def _goal_only(self, plan: Plan) -> list[Told]:
        beside = self._landmarks.at(plan.goal) if plan.goal.entity.kind == POINT else None
        return [Told(Find(plan.goal, beside), Progress(len(plan.legs) - 1, plan.legs[-1].length))]

    def _new_trial(self, traveller: Traveller, code: str) -> Trial:
        locked = {door.name for door in self.ground(traveller).rules.shut}
        return Trial(
            self.building, self._landmarks, Names(self.building, language(code)), locked, traveller.radius
        )

    def _rooms(self, plan: Plan) -> tuple[str, ...]:
        zone_of = {cabin: zone for zone, cabin in self.building.cabin_of.items()}
        visited = (
            room for leg in plan.legs for room in (leg.room, leg.passage.there if leg.passage else leg.room)
        )
        rooms = (zone_of.get(room, room) for room in visited)
        return tuple(name for name, _ in groupby(room.name for room in rooms if room.kind == "room"))

    def _role(self, text: str) -> Id:
        known = [
            *USUAL_ROLES,
            *(entity.name for entity in self.building.model.entities if entity.kind == "role"),
        ]
        name = text.removeprefix("role:")
        if name not in known:
            raise WorldgraphError(
                f"The world has no role '{name}'.{spelling_or_choices(name, dict.fromkeys(known))}"
            )
        return Id("role", name)


def _ever_plainer(usual: Manner) -> list[Manner]:
    other = Manner(metres=not usual.metres)
    return [
        usual,
        usual,
        usual._replace(landmarks=0.0, spelled_out=True),
        other,
        other._replace(spelled_out=True),
    ]


def require_followable(voice: Voice) -> None:
    if voice.style not in MANNERS:
        raise WorldgraphError(f"The style '{voice.style}' gives no directions, so no follower can try it.")
