"""The files that an episode leaves. They are written when it ends, whole or not at all."""

from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path
from typing import Protocol

from ontology.errors import WorldgraphError
from runtime_bridge.episode.episode import Episode
from runtime_bridge.episode.recording import Recording
from runtime_bridge.episode.result import RunResult
from runtime_bridge.films.film import Camera, Film
from world_io.disk.output import require_free, write_file

SEED = "{seed}"


class _Witness(Protocol):
    def observe(self) -> None: ...

    def finish(self, result: RunResult) -> bytes: ...

    def close(self) -> None: ...


@dataclass
class Outputs:
    """`{seed}` in a name stands for the seed. An earlier episode's file is replaced without `force`."""

    video: Path | None = None
    camera: Camera = "top"
    record: Path | None = None
    force: bool = False
    _open: dict[Path, _Witness] = field(default_factory=dict, init=False)
    _written: set[Path] = field(default_factory=set, init=False)

    def __post_init__(self) -> None:
        require_distinct(self.video, self.record)

    def require_free(self, seed: int) -> None:
        for name in filter(None, (self.video, self.record)):
            path = for_seed(name, seed)
            require_free(path, force=self.force or path in self._written, folder=False)

    def begin(self, episode: Episode) -> None:
        self.close()
        self.require_free(episode.seed)
        if self.video:
            self._open[for_seed(self.video, episode.seed)] = Film(episode, self.video, self.camera)
        if self.record:
            self._open[for_seed(self.record, episode.seed)] = Recording(episode)
        self.observe()

    def observe(self) -> None:
        for witness in self._open.values():
            witness.observe()

    def finish(self, result: RunResult) -> None:
        for path, witness in self._open.items():
            write_file(path, witness.finish(result), force=self.force or path in self._written)
            self._written.add(path)
        self.close()

    def close(self) -> None:
        while self._open:
            self._open.popitem()[1].close()


def require_distinct(*paths: Path | None) -> None:
    for path, other in combinations(filter(None, paths), 2):
        if path.resolve() == other.resolve():
            raise WorldgraphError(f"Two outputs would be written to {path}. Give each a name of its own.")


def for_seed(path: Path, seed: int) -> Path:
    return Path(str(path).replace(SEED, str(seed)))
