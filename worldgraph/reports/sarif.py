"""SARIF 2.1.0, which code-scanning services read."""

import json
from collections.abc import Sequence
from importlib.metadata import version
from urllib.parse import quote

from kg_core.check.policy import codes
from kg_core.findings import Finding
from worldgraph.checking import Checked
from worldgraph.reports.github import from_here


def render(checked: Sequence[Checked]) -> str:
    findings = [finding for each in checked for finding in each.report]
    used = sorted({finding.code for finding in findings})
    rules = [{"id": code, "shortDescription": {"text": codes()[code]}} for code in used]
    run = {
        "tool": {"driver": {"name": "worldgraph", "version": version("worldgraph"), "rules": rules}},
        "results": [_result(finding, used.index(finding.code)) for finding in findings],
    }
    log = {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}
    return json.dumps(log, indent=2, ensure_ascii=False)


def _result(finding: Finding, rule: int) -> dict[str, object]:
    path = from_here(finding.file)
    uri = path.as_uri() if path.is_absolute() else quote(path.as_posix(), errors="surrogateescape")
    location: dict[str, object] = {
        "physicalLocation": {"artifactLocation": {"uri": uri}, "region": {"startLine": finding.line}}
    }
    if finding.entity:
        location["logicalLocations"] = [{"fullyQualifiedName": finding.entity}]
    return {
        "ruleId": finding.code,
        "ruleIndex": rule,
        "level": finding.severity,
        "message": {"text": " ".join(filter(None, (finding.message, finding.suggestion)))},
        "locations": [location],
    }
