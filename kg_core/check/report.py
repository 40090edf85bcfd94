"""The outcome of checking one world."""

from collections.abc import Iterator
from dataclasses import dataclass

from kg_core.findings import Finding
from kg_core.notebook import html_table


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
        return "\n".join([*map(str, self.findings), self._verdict])

    def _repr_html_(self) -> str:
        rows = [(f.severity, f.place, f.message, f.suggestion or "", f.code) for f in self.findings]
        header = ("severity", "place", "message", "suggestion", "code")
        return html_table(header if rows else (), rows, [self._verdict])

    @property
    def _verdict(self) -> str:
        return f"{self.world}: {'ok' if self.ok else 'failed'}"

    def to_json(self) -> dict[str, object]:
        keys = ("severity", "code", "message", "file", "line", "entity", "suggestion")
        findings = [{key: getattr(finding, key) for key in keys} for finding in self.findings]
        return {"world": self.world, "ok": self.ok, "findings": findings}
