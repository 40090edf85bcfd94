"""Which findings a team wants raised, lowered or left out."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cache
from importlib.resources import files
from typing import Literal

import yaml

from kg_core.findings import Finding, Severity
from ontology.errors import WorldgraphError
from ontology.spelling import did_you_mean

Setting = Severity | Literal["ignore"]


@cache
def codes() -> Mapping[str, str]:
    """Every code that a finding can have, with its meaning."""
    table: dict[str, str] = yaml.safe_load(files("kg_core.check").joinpath("codes.yaml").read_bytes())
    return table


@dataclass(frozen=True)
class Override:
    code: str
    setting: Setting
    entity: str | None = None
    """A pattern such as `door:stall_*`. None stands for every finding of the code."""

    def __post_init__(self) -> None:
        if self.code not in codes():
            raise WorldgraphError(f"No finding has the code '{self.code}'.{did_you_mean(self.code, codes())}")

    def applies_to(self, finding: Finding) -> bool:
        entity = finding.entity or ""
        return finding.code == self.code and (
            self.entity in (None, entity) or fnmatchcase(entity, self.entity or "")
        )


def overridden(findings: Iterable[Finding], overrides: Sequence[Override]) -> tuple[Finding, ...]:
    """The last override that applies to a finding wins."""
    kept = []
    for finding in findings:
        setting = next((o.setting for o in reversed(overrides) if o.applies_to(finding)), finding.severity)
        if setting != "ignore":
            kept.append(replace(finding, severity=setting))
    return tuple(kept)
