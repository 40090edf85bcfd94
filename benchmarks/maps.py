"""How much of a world comes back when a map of it is imported, and how fast.

Run `python -m benchmarks.maps`.
"""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import yaml
from PIL import Image, ImageDraw

from benchmarks.laser import RESOLUTION_M, scanned
from benchmarks.map_scoring import Sheet, scored
from benchmarks.measuring import Result, corpus, print_table
from generative.generation import generate
from geometry.pose import Pose
from world_io.disk.folder import Folder
from world_io.importing.original import Original
from world_io.loading import load
from worldgraph.importing import imported

LEAST_SHARE = 0.9
FIRST_SEED = 500
EVERY_NTH_PROMPT = 2
SHAPED = (
    "an office with 18 offices, laid out as a ring",
    "a U-shaped hospital with 14 patient rooms and a reception",
    "an L-shaped school with 8 classrooms and a lobby",
    "a two-bedroom flat with no corridor",
    "an airport terminal with a cafe, 2 shops and 2 restrooms",
)
ARENA_WORLDS = ("demo", "hospital_1", "map_empty", "mechanisms_elevator", "three_storied_residential")
WALLS = "Walls, 5 cm cells"
EXPORTS = {
    WALLS: {},
    "Walls, 2.5 cm cells": {"resolution": 0.025},
    "Walls, 10 cm cells": {"resolution": 0.1},
    "Furnished": {"assets": "black"},
}
LARGE_CELLS = 4000


def generated() -> Iterator[Result]:
    prompts = list(yaml.safe_load(Path(__file__).with_name("building_prompts.yaml").read_bytes()))
    totals = defaultdict(Counter)
    for seed, prompt in enumerate([*prompts[1::EVERY_NTH_PROMPT], *SHAPED], FIRST_SEED):
        model = load(Folder(changes=generate(prompt, seed=seed, offline=True).files), "measured").model
        level = model.layout.levels[0]
        for kind, options in EXPORTS.items():
            totals[kind].update(scored(level, Sheet.exported(model, **options)))
        image, frame = scanned(level, model.assets, np.random.default_rng(seed))
        totals["Furnished, by simulated SLAM"].update(scored(level, Sheet(image, RESOLUTION_M, frame)))
    for kind, counts in totals.items():
        yield _result(kind, counts, has_target=kind.startswith("Walls"))


def arena() -> Iterator[Result]:
    if root := corpus():
        counts = Counter()
        for name in ARENA_WORLDS:
            model = load(Folder(root / "arena" / name), name).model
            for index, level in enumerate(model.layout.levels):
                counts.update(scored(level, Sheet.exported(model, index)))
        yield _result("Arena's worlds, walls", counts, has_target=False)


def large() -> Iterator[Result]:
    """A scanned floor in the unknown, as SLAM pads a map, and a turned one that fills the sheet."""
    model = load(Folder(changes=generate(SHAPED[0], seed=0, offline=True).files), "measured").model
    padded = Image.new("L", (LARGE_CELLS, LARGE_CELLS), 205)
    padded.paste(scanned(model.layout.levels[0], model.assets, np.random.default_rng(0))[0], (1500, 1500))
    for what, image in (("one scanned floor", padded), ("turned and full of rooms", _warren())):
        with TemporaryDirectory() as scratch:
            path, start = Sheet(image, RESOLUTION_M, Pose()).save(Path(scratch)), time.process_time()
            made = imported(Original(path))
            seconds = time.process_time() - start
        rooms = len(made.loaded.model.layout.levels[0].zones)
        yield Result(f"{LARGE_CELLS} × {LARGE_CELLS} cells, {what}", f"{seconds:.1f} s for {rooms} rooms")


def _warren() -> Image.Image:
    """625 rooms of 6 m, with a door in every inner wall."""
    image = Image.new("L", (LARGE_CELLS, LARGE_CELLS), 205)
    draw = ImageDraw.Draw(image)
    draw.rectangle((498, 498, 3501, 3501), fill=0)
    for x in range(500, 3500, 120):
        for y in range(500, 3500, 120):
            draw.rectangle((x + 1, y + 1, x + 117, y + 117), fill=254)
            draw.rectangle((x - 3 * (x > 500) + 1, y + 20, x + 1, y + 40), fill=254)
            draw.rectangle((x + 60, y - 3 * (y > 500) + 1, x + 80, y + 1), fill=254)
    return image.rotate(17, fillcolor=205)


def _result(kind: str, counts: Counter, *, has_target: bool) -> Result:
    rooms, ways = (counts[f"{what}_found"] / counts[what] for what in ("rooms", "ways"))
    measured = (
        f"{rooms:.1%} of {counts['rooms']} rooms, among {counts['rooms_made']} made;"
        f" {ways:.1%} of {counts['ways']} connections;"
        f" {counts['cells_off'] / counts['cells']:.2%} of cells off;"
        f" {counts['routes_clear']} of {counts['routes']} routes clear;"
        f" {counts['errors']} errors, {counts['warned']} maps with a warning"
    )
    what = f"{kind}: {counts['maps']} maps"
    if not has_target:
        return Result(what, measured)
    return Result(what, measured, f"{LEAST_SHARE:.0%} of each", min(rooms, ways) >= LEAST_SHARE)


if __name__ == "__main__":
    print_table(result for results in (generated(), arena(), large()) for result in results)
