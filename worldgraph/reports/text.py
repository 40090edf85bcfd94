"""For people: each finding with its source line and its mend, as a compiler shows an error."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from kg_core.check.report import Report
from kg_core.findings import SEVERITIES, Finding, InvalidWorldError
from world_io.disk.folder import Folder
from world_io.disk.text import decode
from worldgraph.checking import Checked

_WIDEST_EXCERPT = 140


def render(checked: Sequence[Checked]) -> str:
    lines_of = cache(_lines)
    lines: list[str] = []
    for each in checked:
        for finding in each.report:
            lines += _finding(finding, lines_of(finding.file))
        lines.append(summary(each.report))
    if len(checked) > 1:
        lines.append(f"{sum(each.report.ok for each in checked)} of {len(checked)} worlds passed.")
    return "\n".join(map(printable, lines))


def summary(report: Report) -> str:
    counts = Counter(finding.severity for finding in report)
    found = ", ".join(
        f"{counts[word]} {word}{'s' * (counts[word] > 1)}" for word in SEVERITIES if counts[word]
    )
    return f"{report.world}: {'ok' if report.ok else 'failed'}" + (f" ({found})" if found else "")


def printable(text: str) -> str:
    """A world's text must not move the cursor, or start a line of its own."""
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in text)


def _finding(finding: Finding, source: list[str]) -> Iterator[str]:
    yield str(finding)
    if finding.line <= len(source) and (excerpt := source[finding.line - 1].strip().expandtabs(1)):
        yield f"{finding.line:>6} | {excerpt[:_WIDEST_EXCERPT]}{' ...' * (len(excerpt) > _WIDEST_EXCERPT)}"
    if finding.suggestion:
        yield f"{'':>6} = {finding.suggestion}"


def _lines(file: str) -> list[str]:
    path = Path(file)
    try:
        return decode(Folder(path.parent).read(path.name), file, []).split("\n")
    except (InvalidWorldError, OSError):
        return []
