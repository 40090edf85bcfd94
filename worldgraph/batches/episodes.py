"""An episode for each seed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import TypeAdapter

from runtime_bridge.episode.outputs import for_seed
from runtime_bridge.episode.result import RunResult
from world_io.loading import LoadedWorld
from worldgraph.batches.batch import Batch
from worldgraph.batches.parcel import WorldTask
from worldgraph.batches.task import Product
from worldgraph.running import RunOptions, play, player_for


@dataclass(frozen=True)
class Play(WorldTask):
    scenario: str | None
    seed: int
    options: RunOptions
    """Without the files."""
    record: Path | None
    video: Path | None

    @property
    def name(self) -> str:
        return f"seed {self.seed}"

    @property
    def outputs(self) -> Sequence[Path]:
        return [for_seed(path, self.seed) for path in (self.record, self.video) if path]

    def run_on(self, loaded: LoadedWorld) -> Product:
        with TemporaryDirectory() as scratch:
            record = self.record and Path(scratch, "record")
            video = self.video and Path(scratch, f"video{self.video.suffix}")
            options = self.options | RunOptions(record=record, video=video)
            result = play(player_for(loaded, self.scenario, options), self.seed)
            contents = (path.read_bytes() for path in (record, video) if path)
            return Product(result.to_json(), dict(zip(map(str, self.outputs), contents, strict=True)))


def results_of(batch: Batch, tasks: Sequence[Play]) -> Iterator[RunResult]:
    """Of the episodes that could be played."""
    reader = TypeAdapter(RunResult)
    return (reader.validate_python(entry.result) for _, entry in batch.run(tasks) if entry.status == "done")
