"""GitHub Actions workflow commands, which show as annotations on a pull request."""

from collections.abc import Sequence
from pathlib import Path

from kg_core.findings import Finding
from worldgraph.checking import Checked
from worldgraph.reports.text import printable, summary

_COMMANDS = {"error": "error", "warning": "warning", "note": "notice"}
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def render(checked: Sequence[Checked]) -> str:
    annotations = [_annotation(finding) for each in checked for finding in each.report]
    return "\n".join([*annotations, *(f"World {printable(summary(each.report))}" for each in checked)])


def from_here(file: str) -> Path:
    """Code hosts know a file by its path in the repository, which is where a check is run."""
    path = Path(file).absolute()
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else Path(file)


def _annotation(finding: Finding) -> str:
    file = from_here(finding.file).as_posix().translate(_IN_PROPERTY)
    message = "\n".join(filter(None, (finding.message, finding.suggestion))).translate(_IN_MESSAGE)
    line = f",line={finding.line}" if finding.has_line else ""
    return f"::{_COMMANDS[finding.severity]} file={file}{line},title={finding.code}::{message}"
