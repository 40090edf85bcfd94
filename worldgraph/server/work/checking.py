"""Checks a served world. One that does not open has findings too."""

from kg_core.check.report import Report
from kg_core.findings import SEVERITIES, InvalidWorldError
from worldgraph.checking import CheckOptions, findings_of
from worldgraph.drawing import position_of
from worldgraph.server.library import Served
from worldgraph.server.work.worlds import mistakes, opened


def report(world: Served, options: CheckOptions) -> Report:
    try:
        with opened(world) as own:
            findings = findings_of(own.view, own.loaded.folder.root, options)
    except InvalidWorldError as problem:
        findings = mistakes(problem)
    return Report(world.name, findings, options.strict)


def pins(world: Served) -> list[dict[str, object]]:
    """For the page: the gravest first, each with its place on the plan if it has one."""
    findings = sorted(report(world, CheckOptions()), key=lambda found: SEVERITIES.index(found.severity))
    try:
        with opened(world) as own:
            positions = [found.position or position_of(own.view, found.entity) for found in findings]
    except InvalidWorldError:
        positions = [None] * len(findings)
    return [
        {
            **{key: getattr(found, key) for key in ("severity", "code", "message", "entity", "suggestion")},
            "source": f"{found.file}:{found.line}" if found.has_line else found.file,
            "position": position,
        }
        for found, position in zip(findings, positions, strict=True)
    ]
