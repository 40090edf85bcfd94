"""A world's whole graph: stated, projected and derived facts together. It is never saved."""

from collections.abc import Mapping
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from pyoxigraph import Triple

from kg_core.derive.own_rules import run_to_fixpoint
from kg_core.derive.rules import derive, without_overrides
from kg_core.model import DeriveMode, WorldModel
from kg_core.projection import project
from kg_core.stated import StatedGraph, reify
from ontology.graph import Graph


class Derivation(NamedTuple):
    rule: str
    because: str


class View:
    """With `auto`, stated facts win over derived ones. With `all`, geometry wins. `off` derives nothing."""

    def __init__(self, model: WorldModel, mode: DeriveMode = "auto") -> None:
        self.model = model
        self.mode = mode

    @cached_property
    def stated(self) -> StatedGraph:
        """The stated triples that count in this mode."""
        return without_overrides(self.model) if self.mode == "all" else self.model.stated

    @cached_property
    def projected(self) -> tuple[Triple, ...]:
        return tuple(project(self.model))

    @cached_property
    def derived(self) -> Mapping[Triple, Derivation]:
        """Each fact that rules give, with the first reason found. Some may be stated as well."""
        found: dict[Triple, Derivation] = {}
        if self.mode == "off":
            return found
        described = {(item.fact, *item.params.items()) for item in self.stated.reified}
        for rule, (fact, because, params) in derive(self.model, self.stated):
            derivation = Derivation(rule, because)
            found.setdefault(fact, derivation)
            if params and (fact, *params.items()) not in described:
                found.update(dict.fromkeys(reify(self.model.ids, fact, params), derivation))
        for rule, (fact, because, _) in run_to_fixpoint(
            self.model, chain(self.stated, self.projected, list(found))
        ):
            found.setdefault(fact, Derivation(rule, because))
        return found

    @cached_property
    def triples(self) -> tuple[Triple, ...]:
        return tuple(dict.fromkeys([*self.stated, *self.projected, *self.derived]))

    @cached_property
    def graph(self) -> Graph:
        return Graph(self.triples)
