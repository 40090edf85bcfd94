"""What is wrong with a world, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from ontology.errors import WorldgraphError

Severity = Literal["error", "warning", "note"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "note")

Position = tuple[float, float, str]
"""x, y and the id of a level."""


class Source(NamedTuple):
    """A line of a file, counted from 1."""

    file: str
    line: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True, slots=True)
class Finding:
    """One thing that is wrong with a world, or probably so.

    An `error` means that Arena would refuse the world, a shape is violated or a hard constraint is broken.
    A `warning` means that it loads but is probably wrong. A `note` rests on an estimated size.
    """

    severity: Severity
    code: str
    """A stable kebab-case word."""
    message: str
    file: str
    line: int
    entity: str | None = None
    """An id such as `room:reception`."""
    suggestion: str | None = None
    """How to mend it."""
    position: Position | None = None
    """Where on the plan it lies, if that is more exact than its entity."""

    @property
    def has_line(self) -> bool:
        """False for a path that leads to nothing to read. Its `line` is 1, for formats that need one."""
        return self.line > 1 or self.code not in ("world-not-found", "unreadable-file")

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}" if self.has_line else self.file

    def __str__(self) -> str:
        return f"{self.place}: {self.severity}: {self.message} [{self.code}]"


def finding(
    severity: Severity,
    code: str,
    message: str,
    at: Source,
    entity: str | None = None,
    mend: str | None = None,
    position: Position | None = None,
) -> Finding:
    return Finding(severity, code, message, at.file, at.line, entity, mend, position)


error = partial(finding, "error")
warning = partial(finding, "warning")
note = partial(finding, "note")


def in_order(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """By place, without repeats."""
    return tuple(sorted(set(findings), key=lambda f: (f.file, f.line, f.code, f.message, f.entity or "")))


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(found.severity == "error" for found in findings)


class InvalidWorldError(WorldgraphError):
    """A world's files cannot be used. `findings` holds every mistake that was found."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = in_order(findings)
        super().__init__(self.findings)

    def __str__(self) -> str:
        return "\n".join(map(str, self.findings))
