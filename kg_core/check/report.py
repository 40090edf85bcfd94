"""The outcome of checking one world."""

from collections.abc import Iterator
from dataclasses import dataclass

from kg_core.findings import Finding


@dataclass(frozen=True)
class Report:
    world: str
    findings: tuple[Finding, ...]
    strict: bool = False
    """Warnings fail the check too."""

    @property
    def ok(self) -> bool:
        return not any(map(self.fails_on, self.findings))

    def fails_on(self, finding: Finding) -> bool:
        return finding.severity == "error" or (self.strict and finding.severity == "warning")

    @property
    def errors(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.severity == "error")

    @property
    def warnings(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.severity == "warning")

    def __bool__(self) -> bool:
        return self.ok

    def __iter__(self) -> Iterator[Finding]:
        return iter(self.findings)

    def __str__(self) -> str:
        return "\n".join([*map(str, self.findings), f"{self.world}: {'ok' if self.ok else 'failed'}"])

    def to_json(self) -> dict[str, object]:
        keys = ("severity", "code", "message", "file", "line", "entity", "suggestion")
        findings = [{key: getattr(finding, key) for key in keys} for finding in self.findings]
        return {"world": self.world, "ok": self.ok, "findings": findings}
