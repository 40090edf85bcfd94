"""What the graph asks of the objects in a world."""

from collections.abc import Iterator
from typing import NamedTuple

from kg_core.constraints.claim import Claim, UnmeasurableError
from kg_core.findings import InvalidWorldError, Source, error
from kg_core.model import WorldModel
from ontology.namespaces import WG

FACTS = {WG.onTop: "on_top", WG.beside: "beside"}


class Requirement(NamedTuple):
    claim: Claim
    hard: bool = True
    name: str | None = None
    """The id of its constraint. A fact, and what goes without saying, have none."""
    source: Source | None = None

    def __str__(self) -> str:
        told = f"{self.claim.kind} {' '.join(map(str, self.claim.scope))}"
        return f"{self.name} ({told})" if self.name else told

    @property
    def objects(self) -> list[str]:
        return [member.name for member in self.claim.scope if member.kind == "obj"]

    def refusal(self, problem: UnmeasurableError, file: str) -> InvalidWorldError:
        message = " ".join(filter(None, [f"{self} cannot be solved: {problem.because}.", problem.mend]))
        at = self.source or Source(file)
        return InvalidWorldError([error("unevaluated-constraint", message, at, self.name, problem.mend)])


def stated_requirements(model: WorldModel) -> Iterator[Requirement]:
    """Its constraints, and its facts about two objects."""
    ids = model.ids
    for constraint in model.stated.constraints(model.vocabulary):
        scope = tuple(filter(None, map(ids.id, constraint.scope)))
        if len(scope) == len(constraint.scope):
            claim, node = Claim(constraint.kind, scope, constraint.params), constraint.node
            yield Requirement(claim, constraint.hard, ids.written(node), model.source(node))
    for triple in model.stated:
        if kind := FACTS.get(triple.predicate):
            a, b = ids.id(triple.subject), ids.id(triple.object)
            if a and b and a.kind == b.kind == "obj":
                yield Requirement(Claim(kind, (a, b)), source=model.source(triple))
