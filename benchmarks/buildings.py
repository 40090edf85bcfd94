"""How fast buildings are generated, and how often they are what was described.

Run `python -m benchmarks.buildings`. Each miss is named on standard error.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

import worldgraph
from benchmarks.expectations import NUMBERS, Measured
from benchmarks.measuring import Result, cpu_seconds, print_table
from generative.generation import generate
from geometry.nav.report import nav_report
from ontology.errors import WorldgraphError
from world_io.disk.folder import Folder
from world_io.disk.output import write_folder
from world_io.loading import load

SEEDS_A_PROMPT = 4
TIMED_SEEDS = 3
LEAST_NAV = 0.99
TIMED = {
    "A furnished floor of 15 rooms": (
        "a hospital with 8 patient rooms, 2 exam rooms, a nurse station, a pharmacy, a reception"
        " and 2 restrooms",
        3,
    ),
    "200 furnished rooms on 5 floors": (
        "a 5-storey office building with 160 offices, 20 meeting rooms, 10 restrooms and 10 break rooms",
        60,
    ),
}


def times() -> Iterator[Result]:
    """Of the slowest seed, from the sentence to checked files."""
    generate("a flat", offline=True)
    for what, (prompt, most) in TIMED.items():
        runs = (partial(generate, prompt, seed=seed, offline=True) for seed in range(TIMED_SEEDS))
        seconds = max(map(cpu_seconds, runs))
        yield Result(what, f"{seconds:.1f} s", f"under {most} s", seconds < most)


def fidelity() -> Iterator[Result]:
    prompts = yaml.safe_load(Path(__file__).with_name("building_prompts.yaml").read_bytes())
    asked, met, invalid = Counter[bool](), Counter[bool](), 0
    for index, (prompt, expectations) in enumerate(prompts.items()):
        for seed in range(index * SEEDS_A_PROMPT, (index + 1) * SEEDS_A_PROMPT):
            faults, missed = judged(prompt, seed, expectations)
            invalid += bool(faults)
            for expectation in expectations:
                is_relation = expectation.split()[1] not in NUMBERS
                asked[is_relation] += 1
                met[is_relation] += expectation not in missed
            for line in (*faults, *missed):
                print(f"{prompt} (seed {seed}): {line}", file=sys.stderr)
    yield Result(f"Invalid worlds, of {len(prompts) * SEEDS_A_PROMPT}", str(invalid), "0", not invalid)
    shares = {kind: f"{met[kind] / asked[kind]:.1%} ({met[kind]} of {asked[kind]})" for kind in asked}
    yield Result("Stated relations met", shares[True], "at least 98%", met[True] >= 0.98 * asked[True])
    yield Result("Stated numbers and floors met", shares[False])


def judged(prompt: str, seed: int, expectations: list[str]) -> tuple[list[str], list[str]]:
    """What makes the world invalid, and the expectations that it misses. A refusal misses them all."""
    try:
        files = generate(prompt, seed=seed, offline=True).files
    except WorldgraphError as refusal:
        return [str(refusal)], expectations
    with TemporaryDirectory() as scratch:
        ours, arenas = Path(scratch, "ours"), Path(scratch, "arenas")
        write_folder(ours, files)
        worldgraph.open(ours).export(arenas, to="arena")
        findings = [finding for path in (ours, arenas) for finding in worldgraph.open(path).check().findings]
    faults = [finding.message for finding in findings if finding.severity != "note"]
    model = load(Folder(changes=files), "measured").model
    levels = nav_report(model.layout, model.assets).levels
    faults += (f"NAV@r is {level.value}" for level in levels if (level.value or 0) < LEAST_NAV)
    measured = Measured(model)
    return faults, [expectation for expectation in expectations if not measured.meets(expectation)]


if __name__ == "__main__":
    print_table(result for results in (times(), fidelity()) for result in results)
