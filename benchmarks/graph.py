"""Loading, deriving, validating and querying a large world, beside the plain Python stack."""

import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pyshacl
import rdflib
import yaml

from benchmarks.grid_world import write_grid_world
from benchmarks.measuring import AS_INSTALLED, Result, corpus, cpu_seconds, print_table
from kg_core.check.shacl.shapes import shape_findings
from kg_core.query.dataset import Dataset
from kg_core.rdflib_terms import to_rdflib
from kg_core.view import View
from world_io.loading import open_world, without_collection

ROOMS, OBJECTS = 1_000, 10_000
CALLS = 30
"""Our time for a query is the mean of so many calls, since one can be shorter than a clock tick."""
PATIENCE_S = 20
"""rdflib is stopped after this long on one query, which is then left out of the sums."""

QUERIES: dict[str, dict[str, str | float]] = {
    "dead-ends": {},
    "elevators": {},
    "floors": {},
    "inventory": {},
    "locked-doors": {},
    "narrow-doors": {"width": 0.95},
    "neighbours": {"room": "hallway_3"},
    "objects-near": {"x": 50, "y": 50},
    "places": {},
    "reachable-rooms": {"start": "room_0"},
    "regimes": {},
    "room-contents": {"room": "room_500"},
    "rooms": {},
    "rooms-for-role": {"role": "staff"},
    "rooms-of-type": {"type": "lab"},
    "rooms-with": {"category": "chair"},
    "rooms-without": {"category": "plant", "type": "office"},
    "scenario-goals": {},
    "scenarios": {},
    "unreachable-rooms": {"start": "room_0"},
    "worlds": {},
    "zone-rules": {},
}
"""The named queries that are plain SPARQL. rdflib lacks the functions that the others call."""


def ours(path: Path) -> tuple[View, Dataset]:
    """From the files to a validated graph in the store."""
    with without_collection():
        view = View(open_world(str(path)).model)
        assert not list(shape_findings(view))
        dataset = Dataset([view])
        assert len(dataset.store) > len(view.triples)
    return view, dataset


def side_by_side(path: Path) -> Iterator[Result]:
    seconds = cpu_seconds(lambda: ours(path), repeats=2)
    view, dataset = ours(path)
    # The plain stack has no rules of its own, so it runs ours. Building typed values is not charged to it.
    fresh = View(open_world(str(path)).model)
    plain = cpu_seconds(lambda: yaml.safe_load((path / "world.yaml").read_text()))
    plain += cpu_seconds(lambda: fresh.triples)
    start = time.process_time()
    graph = to_rdflib([*view.projected, *view.derived], dataset.prefixes)
    graph.parse(path / "kg.ttl", publicID=view.model.ids.base)
    assert pyshacl.validate(graph, shacl_graph=to_rdflib(view.model.vocabulary.triples), inplace=True)[0]
    plain += time.process_time() - start
    what = f"Load, derive and SHACL: {ROOMS:,} rooms, {OBJECTS:,} objects, {len(view.triples):,} triples"
    yield Result(
        what, f"{seconds:.1f} s against {plain:.1f} s: {plain / seconds:.1f}×", "5×", plain > 5 * seconds
    )
    yield from _queries(dataset, graph)
    seconds = cpu_seconds(lambda: dataset.named("nearest-rooms", {"start": "room_500", "type": "restroom"}))
    yield Result("`nearest-rooms`, the first time, with walks of up to 450 m", f"{seconds:.1f} s")


def _queries(dataset: Dataset, graph: rdflib.Graph) -> Iterator[Result]:
    times, stopped = {}, []
    for name, params in QUERIES.items():
        text = dataset.named_text(name, params)
        rows = len(dataset.query(text))
        try:
            times[name] = (
                cpu_seconds(lambda text=text: [dataset.query(text) for _ in range(CALLS)]) / CALLS,
                cpu_seconds(lambda text=text, rows=rows: _ask_rdflib(graph, text, rows)),
            )
        except TimeoutError:
            stopped.append(name)
    fast, plain = (sum(column) for column in zip(*times.values(), strict=True))
    measured = f"{fast:.2f} s against {plain:.1f} s: {plain / fast:.0f}×"
    left_out = f" (rdflib did not finish {', '.join(stopped)} in {PATIENCE_S} s)" if stopped else ""
    yield Result(f"{len(times)} named queries, in all{left_out}", measured, "15×", plain > 15 * fast)
    ratios = {name: theirs / own for name, (own, theirs) in times.items()}
    slow = ", ".join(f"`{name}` {ratio:.0f}×" for name, ratio in ratios.items() if ratio < 15)
    median = f"median {statistics.median(ratios.values()):.0f}×"
    yield Result("The same, one by one", f"{median}; under 15×: {slow or 'none'}", "15×", not slow)


def _ask_rdflib(graph: rdflib.Graph, text: str, rows: int) -> None:
    def give_up(*_: object) -> None:
        raise TimeoutError

    signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, PATIENCE_S)
    try:
        # Grouping nothing gives rdflib one empty row, which iterating leaves out.
        assert sum(1 for _ in graph.query(text)) == rows, text
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def scaling(small: Path, large: Path) -> Iterator[Result]:
    measured = []
    for path in (small, large):
        with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as fresh_process:
            measured.append(fresh_process.submit(_time_and_memory, path).result())
    (base, _), (seconds, gigabytes) = measured
    ratio = seconds / base
    yield Result(
        "Ten times the world",
        f"{seconds:.0f} s against {base:.1f} s: {ratio:.1f}×",
        "at most 13×",
        ratio <= 13,
    )
    yield Result(f"Peak memory with {10 * ROOMS:,} rooms", f"{gigabytes:.2f} GB", "under 2 GB", gigabytes < 2)


def _time_and_memory(path: Path) -> tuple[float, float]:
    ours(Path("small_clinic"))  # Start-up would flatter the ratio.
    seconds = cpu_seconds(lambda: ours(path))
    status = Path("/proc/self/status").read_text()  # Unlike getrusage, it forgets the parent's peak.
    return seconds, int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e9


def start_up() -> Iterator[Result]:
    def wall_seconds(*arguments: str) -> float:
        start = time.perf_counter()
        command = [sys.executable, "-m", "worldgraph", *arguments]
        subprocess.run(command, check=True, capture_output=True, env=AS_INSTALLED)
        return time.perf_counter() - start

    if folder := corpus():
        seconds = statistics.median(wall_seconds("check", str(folder / "arena/hospital_1")) for _ in range(7))
        yield Result("`check hospital_1`, start-up included", f"{seconds:.2f} s", "about 1 s", seconds < 1.25)
    seconds = statistics.median(wall_seconds("--help") for _ in range(7))
    yield Result("`worldgraph --help`", f"{seconds:.2f} s", "under 0.3 s", seconds < 0.3)


def results() -> Iterator[Result]:
    yield from start_up()
    with tempfile.TemporaryDirectory() as scratch:
        small = write_grid_world(Path(scratch, "small"), ROOMS, OBJECTS)
        yield from scaling(small, write_grid_world(Path(scratch, "large"), 10 * ROOMS, 10 * OBJECTS))
        yield from side_by_side(small)


if __name__ == "__main__":
    print_table(results())
