"""What the benchmarks share: timing, and a table of results against targets."""

import os
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple


class Result(NamedTuple):
    what: str
    measured: str
    target: str = ""
    met: bool | None = None


AS_INSTALLED = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
"""An installed package has its bytecode."""
NO_CORPUS = Result("Real worlds", "left out: set WORLDGRAPH_CORPUS")


def corpus() -> Path | None:
    """The folder of real public worlds, if it is at hand."""
    path = Path(os.environ.get("WORLDGRAPH_CORPUS") or Path(__file__).parents[2] / "shared" / "corpus")
    return path if path.is_dir() else None


def cpu_seconds(work: Callable[[], object], repeats: int = 1) -> float:
    """The least CPU time of some runs. Unlike the clock, it hardly depends on what else the machine does."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def print_table(results: Iterable[Result]) -> None:
    print("| What | Measured | Target | |\n| --- | --- | --- | --- |")
    for result in results:
        verdict = {True: "met", False: "**missed**", None: ""}[result.met]
        print(f"| {result.what} | {result.measured} | {result.target} | {verdict} |", flush=True)
