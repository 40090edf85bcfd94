"""A world for each seed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generative.brief_file import Request
from generative.generation import build
from world_io.disk.output import require_free
from world_io.saving import write_world
from worldgraph.batches.batch import Batch
from worldgraph.batches.manifest import Entry
from worldgraph.batches.task import Product, Task

MANIFEST_FILE = "manifest.jsonl"


@dataclass(frozen=True)
class Generate(Task):
    request: Request
    seed: int
    library: Path = field(repr=False)

    @property
    def name(self) -> str:
        return f"seed_{self.seed}"

    @property
    def folder(self) -> Path:
        return self.library / self.name

    @property
    def outputs(self) -> Sequence[Path]:
        return (self.folder,)

    def run(self) -> Product:
        made = build(self.request, self.seed)
        return Product({"planner": made.planner, "unmet": made.unmet, "ignored": made.ignored}, made.files)

    def require_free(self, *, force: bool) -> None:
        require_free(self.folder, force=force)

    def deliver(self, files: Mapping[str, bytes]) -> None:
        write_world(self.folder, files, force=True)


def generate_all(
    batch: Batch, request: Request, seeds: range, library: Path
) -> Iterator[tuple[Generate, Entry]]:
    """Those that could be made. The manifest keeps the folder's worlds of other seeds too."""
    tasks = [Generate(request, seed, library) for seed in seeds]
    names = {task.name for task in tasks} | {name for name in batch.manifest if (library / name).exists()}
    batch.listed = sorted(names, key=lambda name: (len(name), name))
    return ((task, entry) for task, entry in batch.run(tasks) if entry.status == "done")
