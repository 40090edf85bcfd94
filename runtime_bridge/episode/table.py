"""Episodes as CSV: a row for each robot of each, or one for an episode without robots."""

import csv
import io
from collections.abc import Iterable, Iterator

from runtime_bridge.episode.metrics import COLLISION_KINDS
from runtime_bridge.episode.result import RunResult

FORMAT = "worldgraph-runs/1"

_KINDS = tuple(dict.fromkeys(COLLISION_KINDS.values()))
_MEASURES = (
    "path_length",
    "shortest_path",
    "spl",
    "min_person_distance",
    "personal_space_time",
    "min_time_to_collision",
    "mean_jerk",
    "ran_red_signal",
    "collisions",
)
_HEADER = (
    "format",
    "world",
    "scenario",
    "seed",
    "success",
    "time",
    "robot",
    "robot_success",
    "robot_time",
    *_MEASURES,
    *(f"collisions_{kind}" for kind in _KINDS),
)
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def as_csv(results: Iterable[RunResult]) -> bytes:
    text = io.StringIO()
    rows = ([_cell(value) for value in row] for result in results for row in _rows(result))
    csv.writer(text).writerows([_HEADER, *(row + [""] * (len(_HEADER) - len(row)) for row in rows)])
    return text.getvalue().encode(errors="backslashreplace")


def _rows(result: RunResult) -> Iterator[tuple[object, ...]]:
    shared = (FORMAT, result.world, result.scenario, result.seed, result.success, result.time)
    if not result.robots:
        yield shared
    for robot in result.robots:
        measures = (getattr(robot, name) for name in _MEASURES)
        yield (
            *shared,
            robot.name,
            robot.success,
            robot.time,
            *measures,
            *map(robot.collisions_by_kind.get, _KINDS),
        )


def _cell(value: object) -> str:
    if isinstance(value, str):
        return f"'{value}" if value.startswith(_FORMULA_STARTS) else value
    return "" if value is None else str(value).lower()
