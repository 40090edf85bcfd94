"""The table of geometric checks, and the run through it."""

from collections.abc import Iterator

from kg_core.findings import Finding
from kg_core.view import View


def geometric_findings(view: View, *, robot_radius: float = 0.267) -> Iterator[Finding]:
    yield from ()
