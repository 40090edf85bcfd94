"""A NAV@r report as Arena's table, followed by what cuts each zone off."""

from collections.abc import Collection, Iterator, Sequence

from geometry.nav.report import NavReport
from geometry.nav.results import Blockage, BuildingNav, LevelNav


def report_text(report: NavReport) -> str:
    title = f"{report.world}: radius {report.radius:g} m" + (", walls only" if report.walls_only else "")
    rows = [["level", "NAV@r", "components", "largest", "start", "no bbox", "cut-off zones"]]
    for level in report.levels:
        start = "-" if level.start_share is None else _figure(level.start_share)
        rows.append(_row(level.level, level, start, f"{level.unresolved}/{level.entities}"))
    if report.building:
        rows.append(_row("building", report.building, "-", "-"))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    table = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    remarks = list(_remarks(report))
    return "\n".join([title, *table, *([""] if remarks else []), *remarks])


def _row(name: str, result: LevelNav | BuildingNav, start: str, no_bbox: str) -> list[str]:
    figures = [_figure(result.value), str(result.components), _figure(result.largest_share)]
    return [name, *figures, start, no_bbox, ", ".join(result.cut_off_zones) or "-"]


def _figure(share: float | None) -> str:
    return "n/a" if share is None else f"{share:.3f}"


def _remarks(report: NavReport) -> Iterator[str]:
    for level in report.levels:
        for zone in level.zones:
            if zone.cut_off_by:
                by_ride = report.building and zone.name not in report.building.cut_off_zones
                ending = " An elevator reaches it." if by_ride else ""
                yield f"{zone.name} is cut off by {_cause(zone.cut_off_by, level.estimated)}.{ending}"
    if report.locked:
        yield f"Locked: {', '.join(report.locked)}."
    if estimated := sum(len(level.estimated) for level in report.levels):
        yield f"Objects whose size is estimated from their model's name: {estimated}."
    if report.unmatched:
        yield f"Left out, because their models match no kind: {', '.join(report.unmatched)}."


def _cause(blockage: Blockage, estimated: Collection[str]) -> str:
    objects = [f"{name} (estimated size)" if name in estimated else name for name in blockage.objects]
    causes = [
        _listed("the narrow door", blockage.narrow_doors),
        _listed("the locked door", blockage.locked_doors),
        _listed("the object", objects),
    ]
    return " and ".join(filter(None, causes)) or "walls: no door or opening that is wide enough leads to it"


def _listed(noun: str, names: Sequence[str]) -> str:
    return f"{noun}{'s' if len(names) > 1 else ''} {', '.join(names)}" if names else ""
