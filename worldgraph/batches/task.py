"""One item of a batch. It is worked on anywhere, and only the process that asked for it writes files."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from ontology.errors import WorldgraphError
from world_io.disk.output import require_free, write_file

if TYPE_CHECKING:
    from world_io.store.inputs import Stamp

Json = dict[str, Any]


@dataclass(frozen=True)
class Product:
    result: Json
    """A manifest keeps it as JSON."""
    files: Mapping[str, bytes] = field(default_factory=dict)
    stamp: "Stamp | None" = None
    """Of the world that it was made from."""


@dataclass(frozen=True)
class Failure:
    cause: str


Outcome = Product | Failure


class Task(ABC):
    """A frozen dataclass, whose `repr` holds all that its result depends on besides a world's files."""

    @property
    @abstractmethod
    def name(self) -> str:
        """No other task of the batch has it."""

    @abstractmethod
    def run(self) -> Product: ...

    @property
    def outputs(self) -> Sequence[Path]:
        return ()

    @property
    def digest(self) -> str:
        return hashlib.sha256(ascii((release(), self)).encode()).hexdigest()[:16]

    def is_current(self, stamp: "Stamp | None") -> bool:
        """Whether the files that an earlier result was made from are still the same."""
        return True

    def detached(self) -> Self:
        """The same task for a machine that has none of our files."""
        return self

    def require_free(self, *, force: bool) -> None:
        for path in self.outputs:
            require_free(path, force=force, folder=False)

    def deliver(self, files: Mapping[str, bytes]) -> None:
        for path in self.outputs:
            write_file(path, files[str(path)], force=True)


def attempt(task: Task) -> Outcome:
    try:
        return task.run()
    except (WorldgraphError, OSError) as problem:
        return Failure(str(problem))
    except Exception as problem:  # A fault of ours in one item must not cost the thousand others.
        return Failure(f"Unexpected {type(problem).__name__}: {problem}")


@cache
def release() -> str:
    return version("worldgraph")
