"""The names by which files refer to robots and to entities."""

import re
from collections.abc import Container

import numpy as np

from geometry.layout.level import Layout
from kg_core.scenario.names import ROBOT
from runtime_bridge.state import Agents

_NUMBERED_ROBOT = re.compile(rf"(?:{ROBOT}|jackal)(?:_(\d{{1,9}}))?")
"""Arena names a robot after its model, and its usual model is the Jackal."""


def rows_named(name: str, agents: Agents) -> list[int]:
    """`robot` is every robot. Failing an agent of that name, `robot_N` or `jackal_N` is robot N, from 0."""
    if name != ROBOT and name in agents.rows:
        return [agents.rows[name]]
    if not (match := _NUMBERED_ROBOT.fullmatch(name)):
        return []
    robots: list[int] = np.flatnonzero(agents.is_robot).tolist()
    return robots if name == ROBOT else robots[int(match[1] or 0) :][:1]


def plain_name(name: str, layout: Layout, known: Container[str]) -> str:
    """Without the `/<level>` that may follow a name, if that is where the entity is."""
    stem, _, level = name.rpartition("/")
    if name in known or not any(level == other.id for other in layout.levels):
        return name
    home = layout.level_of.get(stem)
    return stem if stem and (home is None or home.id == level) else name
