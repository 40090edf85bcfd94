"""A world in memory: its layout and its stated graph, and all that follows from the two."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from pyoxigraph import Triple

from geometry.assets.asset import Asset
from geometry.ceilings import WallHeights
from geometry.layout.asset_names import AssetName
from geometry.layout.level import Layout
from geometry.topology import Topology
from kg_core.findings import Finding, Source
from kg_core.ids import Id, Ids
from kg_core.scenario.document import ScenarioFile
from kg_core.stated import StatedGraph
from ontology.graph import Term
from ontology.vocabulary import Vocabulary

DeriveMode = Literal["auto", "all", "off"]


@dataclass(frozen=True, eq=False)
class WorldModel:
    """What the files say. `kg_core.view.View` adds what is projected and derived."""

    name: str
    ids: Ids
    layout: Layout
    stated: StatedGraph
    vocabulary: Vocabulary
    file: str
    """The path of `world.yaml`, as messages show it."""
    sources: Mapping[Id, Source]
    """Where `world.yaml` defines each of its entities."""
    assets: Mapping[AssetName, Asset] = field(default_factory=dict)
    """The object models that resolve or can be estimated."""
    wall_heights: WallHeights = field(default_factory=dict)
    findings: tuple[Finding, ...] = ()
    """What reading turned up without having to stop."""
    scenarios: Mapping[str, ScenarioFile] = field(default_factory=dict)
    """By name. One that cannot be read is left out."""
    scenario_findings: tuple[Finding, ...] = ()
    """What is wrong in the scenarios. None of it keeps the world from opening."""

    @cached_property
    def topology(self) -> Mapping[str, Topology]:
        """By level id."""
        return {level.id: Topology(level) for level in self.layout.levels}

    @cached_property
    def entities(self) -> tuple[Id, ...]:
        """Those of `world.yaml`, then those that only the graph mentions."""
        mentioned = filter(None, map(self.ids.id, self.stated.first_mention))
        return tuple(dict.fromkeys([*self.sources, *mentioned]))

    def in_layout(self, term: Term | None) -> bool:
        return self.ids.id(term) in self.sources

    def source(self, about: Term) -> Source:
        """The best line to show for an entity, or for a triple: where it is stated, or else its subject."""
        if isinstance(about, Triple):
            return self.stated.source(about) if about in self.stated else self.source(about.subject)
        known = self.ids.id(about)
        defined = self.sources.get(known) if known else None
        return defined or self.stated.first_mention.get(about) or Source(self.file)

    def show(self, term: Term) -> str:
        return self.ids.show(term, {**self.vocabulary.prefixes, **self.stated.prefixes})
