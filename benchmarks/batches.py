"""Generates, checks and indexes many worlds with one job and with two, and queries across them.

Each command is a process of its own, timed by the clock. Memory is the peak of its largest process.
`python -m benchmarks.batches 100` does it with fewer worlds.
"""

import filecmp
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.measuring import AS_INSTALLED, Result, print_table

WORLDS = 1000
PROMPT = "Two offices and a kitchen"
SPEED_UP = 1.7
FLAT = 1.5
"""Ten times the worlds may take this many times the memory."""
QUERIES = {
    "Count the rooms of each type": "SELECT ?type (COUNT(*) AS ?n) { ?room wg:type ?type } GROUP BY ?type",
    "The worlds with a kitchen next to an office": """SELECT DISTINCT ?world {
        GRAPH ?world { ?kitchen wg:type "kitchen" ; wg:adjacentTo ?other . ?other wg:type "office" } }""",
}


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    cpu_seconds: float


def cost(folder: Path, *arguments: object) -> Cost:
    command = [sys.executable, "-m", "worldgraph", *map(str, arguments)]
    with (folder / "log").open("w+") as log:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log, env=AS_INSTALLED)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - start, status
        if status:
            log.seek(0)
            sys.exit(f"{command} failed:\n{log.read()[-2000:]}")
    return Cost(seconds, usage.ru_maxrss / 1024, usage.ru_utime + usage.ru_stime)


def pipeline(folder: Path, worlds: int, jobs: int) -> dict[str, Cost]:
    folder.mkdir()
    steps = {
        "generate": (PROMPT, "--offline", "--count", worlds, "-o", "worlds"),
        "check": ("worlds", "--strict", "--format", "json", "-o", "report.json"),
        "index": ("worlds", "--store", "store"),
    }
    return {step: cost(folder, step, *arguments, "--jobs", jobs) for step, arguments in steps.items()}


def differing_files(one: Path, other: Path) -> int:
    names = {
        path.relative_to(top)
        for top in (one, other)
        for path in (top / "worlds").rglob("*")
        if path.is_file()
    }
    _, different, missing = filecmp.cmpfiles(one, other, [*names, Path("report.json")], shallow=False)
    return len(different) + len(missing)


def results(scratch: Path, worlds: int) -> Iterator[Result]:
    few = pipeline(scratch / "few", max(worlds // 10, 1), 2)
    alone, paired = pipeline(scratch / "alone", worlds, 1), pipeline(scratch / "paired", worlds, 2)
    times = {step: (alone[step].seconds, paired[step].seconds) for step in alone}
    times["all three"] = (sum(one for one, _ in times.values()), sum(two for _, two in times.values()))
    for step, (one, two) in times.items():
        measured = f"{two:.0f} s against {one:.0f} s: {one / two:.2f}×"
        yield Result(f"{worlds:,} worlds, two jobs: {step}", measured, f"{SPEED_UP}×", one / two >= SPEED_UP)
    one, two = (sum(each.cpu_seconds for each in costs.values()) for costs in (alone, paired))
    busy = two / times["all three"][1]
    yield Result("CPU time of all three", f"{two:.0f} s against {one:.0f} s, with {busy:.2f} cores busy")
    for step in alone:
        small, large = few[step].megabytes, paired[step].megabytes
        measured = f"{large:.0f} MB against {small:.0f} MB"
        yield Result(
            f"Memory of {step}, against a tenth of the worlds", measured, "flat", large < FLAT * small
        )
    different = differing_files(scratch / "alone", scratch / "paired")
    yield Result("Files that differ between one job and two", str(different), "0", not different)
    for what, query in QUERIES.items():
        seconds = min(
            cost(scratch / "paired", "query", "--store", "store", "-q", query).seconds for _ in range(3)
        )
        yield Result(f"{what}, with start-up", f"{seconds:.2f} s", "under 1 s", seconds < 1)


def main() -> None:
    with TemporaryDirectory() as scratch:
        print_table(results(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else WORLDS))


if __name__ == "__main__":
    main()
