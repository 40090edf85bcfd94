"""A robot's footprint radius, from its `caps/mobile.yaml` or by its name."""

import os
from pathlib import Path

from geometry.layout.scalars import Positive
from geometry.radii import ROBOT_RADIUS_M
from kg_core.findings import Finding, InvalidWorldError
from ontology.errors import WorldgraphError
from ontology.spelling import spelling_or_choices
from world_io.assets.annotation import OpenRecord
from world_io.disk.folder import Folder
from world_io.yaml_files.parser import parse_yaml
from world_io.yaml_files.validation import validate

MOBILE_FILE = "caps/mobile.yaml"
KNOWN_RADII_M = {"jackal": ROBOT_RADIUS_M}
"""For a machine without `arena_robots`: the one figure that Arena itself gives."""


class _Mobile(OpenRecord):
    radius: Positive


def robot_radius(robot: str) -> float:
    """`robot` is a robot's directory, a robot of an installed `arena_robots`, or one that we know."""
    prefixes = filter(None, os.environ.get("AMENT_PREFIX_PATH", "").split(os.pathsep))
    installed = [Path(prefix, "share/arena_robots/robots") for prefix in prefixes]
    for directory in (Path(os.path.expanduser(robot)), *(root / robot for root in installed)):
        if (folder := Folder(directory)).has(MOBILE_FILE):
            return _stated_radius(folder)
    if robot.lower() in KNOWN_RADII_M:
        return KNOWN_RADII_M[robot.lower()]
    if os.path.isdir(robot):
        raise WorldgraphError(f"The robot directory {robot} has no {MOBILE_FILE}.")
    names = sorted({*KNOWN_RADII_M, *(name for root in installed for name in Folder(root).children())})
    raise WorldgraphError(
        f"There is no robot or robot directory '{robot}'.{spelling_or_choices(robot, names)}"
    )


def _stated_radius(folder: Folder) -> float:
    findings: list[Finding] = []
    file = folder.show(MOBILE_FILE)
    mobile = validate(_Mobile, parse_yaml(folder.read(MOBILE_FILE), file, findings), file, findings)
    if mobile is None:
        raise InvalidWorldError(findings)
    return mobile.radius
