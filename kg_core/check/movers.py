"""Movers that the graph describes and no scenario has, so that what it says of them does nothing."""

from collections.abc import Iterator

from kg_core.findings import Finding, has_errors, warning
from kg_core.model import WorldModel
from ontology.spelling import did_you_mean


def unknown_movers(model: WorldModel) -> Iterator[Finding]:
    if "mover" not in model.vocabulary.kinds or has_errors(model.scenario_findings):
        return  # A scenario that cannot be read may well have it.
    known = [
        written
        for name, file in model.scenarios.items()
        for own in [one.name for one in file.scenario.humans] + [one.name for one in file.scenario.objects]
        for written in (own, f"{name}/{own}")
    ]
    for node, at in model.stated.own().first_mention.items():
        if (mover := model.ids.id(node)) and mover.kind == "mover" and mover.name not in known:
            message = f"{mover} is no person or object of any scenario.{did_you_mean(mover.name, known)}"
            yield warning("unknown-name", message, at, str(mover))
