"""The table of rules, and the run through it."""

from collections.abc import Iterator, Mapping

from kg_core.derive import bot, boundaries, containment, doors, meaning, passage
from kg_core.derive.rule import Derived, Known, Rule
from kg_core.model import WorldModel
from kg_core.stated import StatedGraph
from ontology.namespaces import WG

RULES: Mapping[str, Rule] = {
    "containment": containment.contains,
    "door-sides": doors.connects,
    "reverse-connection": doors.connects_back,
    "door-joins": doors.joins,
    "shared-boundary": boundaries.adjacent_to,
    "open-boundary": boundaries.opens_to,
    "elevator-destinations": passage.connects_floor,
    "passage": passage.leads_to,
    "elevator-ride": passage.leads_to_by_ride,
    "inferred-meaning": meaning.types_and_purposes,
    "barred-roles": meaning.barred_roles,
    "bot-alignment": bot.bot_containment,
}
"""In the order in which they run: a rule sees the facts of those before it."""


def derive(model: WorldModel, stated: StatedGraph) -> Iterator[tuple[str, Derived]]:
    """Each derived fact, with the name of its rule. A fact may come more than once."""
    known = Known(model, stated)
    for name, rule in RULES.items():
        for derived in list(rule(known)):
            known.add(derived)
            yield name, derived


def without_overrides(model: WorldModel) -> StatedGraph:
    """The stated graph for the mode `all`: less the memberships and connections that geometry can tell."""
    stated = model.stated
    memberships = {t for t in stated if t.predicate == WG.contains and model.in_layout(t.object)}
    connections = [item for item in stated.reified if item.fact.predicate == WG.connects]
    through_door = {item.node for item in connections if model.in_layout(item.params.get(WG.door))}
    otherwise = {item.fact for item in connections if item.node not in through_door}
    gone = memberships | {item.fact for item in connections} - otherwise
    return stated.only(t for t in stated.without(gone) if t.subject not in through_door)
