"""Holds facts to the geometry."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from pyoxigraph import Triple

from kg_core.check.stated_words import spelt
from kg_core.constraints.claim import Claim, UnmeasurableError, Verdict
from kg_core.constraints.relations import evaluate, mend
from kg_core.constraints.scene import Scene
from kg_core.findings import Finding, finding
from kg_core.ids import Id
from kg_core.model import WorldModel
from kg_core.prose import show_basis
from kg_core.view import View
from ontology.namespaces import WG, word_term

_ROOMS, _OBJECTS = ({"room"}, {"room"}), ({"obj"}, {"obj"})
MEASURED_VERBS: Mapping[str, tuple[set[str], set[str]]] = {
    "contains": ({"floor", "room"}, {"room", "obj", "door", "elevator", "light", "sound"}),
    "joins": ({"door"}, {"room"}),
    "connects_floor": ({"elevator"}, {"elevator"}),
    **dict.fromkeys(("connects", "opens_to", "adjacent_to", "leads_to"), _ROOMS),
    **dict.fromkeys(("left_of", "right_of", "above", "below"), _ROOMS),
    **dict.fromkeys(("on_top", "beside"), _OBJECTS),
}
"""The kinds of subject and of object that each is measured for. Others are the vocabulary's to refuse."""

_VERB_OF = {word_term(verb): verb for verb in MEASURED_VERBS}


def measure_fact(view: View, triple: Triple) -> Verdict | None:
    """Whether the geometry bears a fact out, stated or not. None if the geometry has nothing to say."""
    return measurer(view)(triple)


def measurer(view: View) -> Callable[[Triple], Verdict | None]:
    """`measure_fact` for many facts."""
    return partial(_measure, Scene(view), doors=_stated_doors(view.model))


def contradicted_facts(scene: Scene) -> Iterator[Finding]:
    model = scene.model
    doors = _stated_doors(model)
    for triple in model.stated:
        verdict = _measure(scene, triple, doors)
        if verdict and not verdict.holds and (claim := _claim(model, triple)):
            at, (subject, value) = model.source(triple), claim.scope
            stated = f"{subject} {spelt(triple.predicate, at, model)} {value}"
            yield finding(
                "note" if verdict.estimated else "warning",
                "contradicted-fact",
                f"The graph states that {stated}, but {verdict.because}{show_basis(verdict.estimated)}.",
                at,
                str(value if claim.kind == "contains" else subject),
                mend(claim),
                verdict.position,
            )


def _measure(scene: Scene, triple: Triple, doors: Mapping[Triple, Sequence[Id]]) -> Verdict | None:
    if (claim := _claim(scene.model, triple)) is None:
        return None
    claims = [claim._replace(params={"door": door}) for door in doors.get(triple, ())] or [claim]
    if claim.kind == "connects" and triple not in doors and triple in scene.model.stated:
        # Arena has no other word for an opening without a door.
        is_open = claim.scope in scene.passages.openings
        claims = [claim._replace(kind="opens_to")] if is_open else claims
    try:
        return min((evaluate(scene, each) for each in claims), key=lambda verdict: verdict.holds)
    except UnmeasurableError:
        return None


def _claim(model: WorldModel, triple: Triple) -> Claim | None:
    if (verb := _VERB_OF.get(triple.predicate)) is None:
        return None
    subject, value = model.ids.id(triple.subject), model.ids.id(triple.object)
    subjects, values = MEASURED_VERBS[verb]
    if not (subject and value and subject in model.sources and value in model.sources):
        return None
    return Claim(verb, (subject, value)) if subject.kind in subjects and value.kind in values else None


def _stated_doors(model: WorldModel) -> dict[Triple, list[Id]]:
    """The doors that each stated connection names."""
    doors = defaultdict(list)
    for _, fact, params in model.stated.reified:
        if fact.predicate == WG.connects and (door := model.ids.id(params.get(WG.door))):
            doors[fact].append(door)
    return doors
