"""A task that kills its worker. Each new worker imports it, so it stands apart from the tests' imports."""

import os
from dataclasses import dataclass
from pathlib import Path

from worldgraph.batches.task import Product, Task


@dataclass(frozen=True)
class Fatal(Task):
    deaths: int
    folder: Path

    @property
    def name(self):
        return str(self.deaths)

    def run(self):
        with (self.folder / self.name).open("a") as tally:
            if tally.tell() < self.deaths:
                print(end="x", file=tally, flush=True)
                os._exit(1)
        return Product({})
