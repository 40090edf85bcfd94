"""A dataset of routes, drawn in lots. Each lot has its own seed, so it can be drawn anywhere."""

import json
import shutil
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

from kg_core.check.stated_words import graph_mistakes
from kg_core.routes.router import Router
from kg_core.view import View
from world_io.loading import LoadedWorld
from worldgraph.batches.batch import Batch
from worldgraph.batches.parcel import Parcel, WorldTask
from worldgraph.batches.task import Product
from worldgraph.route_datasets import Sampler, numbered, record, splits
from worldgraph.routing import Narrator, Who

LOT = 500
"""Enough routes to make up for opening the world."""


@dataclass(frozen=True)
class Draw(WorldTask):
    title: str
    lot: int
    count: int
    split: str
    who: Who
    narrator: Narrator
    folder: Path = field(repr=False)

    @property
    def name(self) -> str:
        return f"{self.title} (lot {self.lot + 1})" if self.lot else self.title

    @property
    def file(self) -> Path:
        return self.folder / f"{self.digest}.jsonl"

    @property
    def outputs(self) -> Sequence[Path]:
        return (self.file,)

    def require_free(self, *, force: bool) -> None:
        """Its file is in a folder of the batch's own."""

    def run_on(self, loaded: LoadedWorld) -> Product:
        model = loaded.model
        remarks = [] if self.lot else [*map(str, (*model.findings, *graph_mistakes(model)))]
        narrator = replace(self.narrator, warn=lambda remark: remarks.append(f"note: {remark}"))
        router, levels = Router(View(model)), [level.id for level in model.layout.levels]
        random = Random(f"{narrator.voice.seed} {self.title} {self.lot}")
        lines = [
            json.dumps(record(self.title, self.split, narrator, levels, journey, route)) + "\n"
            for journey, route in Sampler(router, self.who.on(router), narrator, random).routes(self.count)
        ]
        return Product({"routes": len(lines), "remarks": remarks}, {str(self.file): "".join(lines).encode()})


class Dataset:
    def __init__(self, batch: Batch, worlds: Mapping[str, str], who: Who, narrator: Narrator) -> None:
        """`worlds` has each one's spec, by its name in the dataset."""
        self._batch, self._who, self._narrator = batch, who, narrator
        self._parcels = {title: Parcel(worlds[title]) for title in sorted(worlds)}
        self._splits = splits(list(worlds), narrator.voice.seed)
        self._folder = Path(f"{batch.manifest.path}.lots")
        self._lots_asked = Counter[str]()
        self._lots: list[Draw] = []

    def draw(self, wanted: int, tell: Callable[[str], None]) -> int:
        """What some worlds cannot give is shared among the others, for as long as there are any."""
        routes, fruitful = Counter[str](), dict(self._parcels)
        while fruitful and (missing := wanted - routes.total()):
            tasks = [self._task(title, share) for title, share in _shares(missing, list(fruitful))]
            for task, entry in self._batch.run(tasks):
                given = entry.result.get("routes", 0)
                for remark in entry.result.get("remarks", ()):
                    tell(remark)
                if given < task.count:
                    fruitful.pop(task.title, None)
                routes[task.title] += given
                self._lots += [task] if given else []
        for title, given in routes.items():
            tell(f"{title} ({self._splits[title]}): {given} routes")
        return routes.total()

    def lines(self) -> Iterator[str]:
        lots = sorted(self._lots, key=lambda task: (task.title, task.lot))
        records = (json.loads(line) for task in lots for line in task.file.read_bytes().splitlines())
        return (json.dumps(numbered(own, number), ensure_ascii=False) for number, own in enumerate(records))

    def tidy(self) -> None:
        """The lots are kept for as long as a failed one may be tried again."""
        if not self._batch.failures:
            shutil.rmtree(self._folder, ignore_errors=True)

    def _task(self, title: str, share: int) -> Draw:
        lot = self._lots_asked[title]
        self._lots_asked[title] += 1
        return Draw(
            self._parcels[title],
            title,
            lot,
            share,
            self._splits[title],
            self._who,
            self._narrator,
            self._folder,
        )


def _shares(count: int, worlds: Sequence[str]) -> Iterator[tuple[str, int]]:
    for world, share in zip(worlds, _evenly(count, len(worlds)), strict=True):
        yield from ((world, part) for part in _evenly(share, -(-share // LOT)))


def _evenly(count: int, parts: int) -> list[int]:
    return [(count + parts - 1 - index) // parts for index in range(parts)]
