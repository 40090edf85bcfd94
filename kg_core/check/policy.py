"""Which findings a team wants raised, lowered or left out."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Literal

from kg_core.findings import Finding, Severity
from ontology.errors import WorldgraphError
from ontology.spelling import closest, did_you_mean, spelling_or_choices
from ontology.tables import read_table

Setting = Literal[Severity, "ignore"]


def codes() -> Mapping[str, str]:
    """Every code that a finding can have, with its meaning."""
    return _table("codes.yaml")


def with_mend(finding: Finding) -> Finding:
    """The general mend of its code, unless it has one of its own."""
    return (
        finding if finding.suggestion else replace(finding, suggestion=_table("mends.yaml").get(finding.code))
    )


@cache
def _table(name: str) -> Mapping[str, str]:
    return read_table(Path(__file__).with_name(name))


@dataclass(frozen=True)
class Override:
    code: str
    setting: Setting
    entity: str | None = None
    """A pattern such as `door:stall_*`. None stands for every finding of the code."""

    def __post_init__(self) -> None:
        if self.code not in codes():
            parts = {code: code.split("-") for code in codes()}
            alike = [code for code, own in parts.items() if self.code in own or closest(self.code, own)]
            advice = did_you_mean(self.code, codes()) or spelling_or_choices(self.code, alike)
            raise WorldgraphError(f"No finding has the code '{self.code}'.{advice}")

    def applies_to(self, finding: Finding) -> bool:
        entity = finding.entity or ""
        is_meant = self.entity is None or self.entity == entity or fnmatchcase(entity, self.entity)
        return finding.code == self.code and is_meant


def overridden(findings: Iterable[Finding], overrides: Sequence[Override]) -> tuple[Finding, ...]:
    """The last override that applies to a finding wins."""
    kept = []
    for finding in findings:
        setting = next((o.setting for o in reversed(overrides) if o.applies_to(finding)), finding.severity)
        if setting != "ignore":
            kept.append(replace(finding, severity=setting))
    return tuple(kept)
