"""A world's files: those on disk, under any changes that are not saved yet."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from kg_core.findings import InvalidWorldError, Source, error
from world_io.disk.fence import is_inside, require_inside
from world_io.disk.journal import STAGING, Changes, Content, pending
from world_io.disk.limits import MAX_FILE_BYTES

_NOT_PART_OF_A_WORLD = frozenset({STAGING, ".git"})


@dataclass(frozen=True)
class Folder:
    """Paths within it are relative and use `/`. A world that was never saved has no `root`."""

    root: Path | None = None
    changes: Changes = field(default_factory=dict)
    label: str = ""
    """What messages call files that the user never wrote, such as those of a comma list."""

    @classmethod
    def at(cls, root: Path) -> "Folder":
        return cls(root, pending(root))

    def changed(self, changes: Changes) -> "Folder":
        return Folder(self.root, {**self.changes, **changes}, self.label)

    def show(self, name: str) -> str:
        """The path as messages give it."""
        return str(self.root / name) if self.root else self.label or name

    def content(self, name: str) -> Content | None:
        if isinstance(content := self._found(name), Path):
            require_inside(content)
        return content

    def has(self, name: str) -> bool:
        return self._found(name) is not None

    def read(self, name: str) -> bytes:
        content, at = self.content(name), Source(self.show(name))
        if content is None:
            raise InvalidWorldError([error("unreadable-file", "There is no such file.", at)])
        try:
            size = len(content) if isinstance(content, bytes) else content.stat().st_size
            if size > MAX_FILE_BYTES:
                message = (
                    f"The file has {size / 2**20:.0f} MiB, over the limit of {MAX_FILE_BYTES // 2**20} MiB."
                )
                raise InvalidWorldError([error("limit-exceeded", message, at)])
            return content if isinstance(content, bytes) else content.read_bytes()
        except OSError as problem:
            raise InvalidWorldError([error("unreadable-file", f"{problem.strerror}.", at)]) from None

    def children(self, directory: str = "") -> list[str]:
        """The names of the files and folders directly in `directory`, sorted."""
        start = f"{directory}/" if directory else ""
        below = {name[len(start) :]: c for name, c in self.changes.items() if name.startswith(start)}
        names = {name.partition("/")[0] for name, content in below.items() if content is not None}
        if self.root and os.path.isdir(self.root / directory) and is_inside(self.root):
            names |= self._listed(self.root / directory) - {
                name for name, content in below.items() if content is None
            }
        return sorted(names - _NOT_PART_OF_A_WORLD)

    def files(self, directory: str = "") -> dict[str, Content]:
        """Every file below `directory`, by its path in the folder."""
        start = f"{directory}/" if directory else ""
        names = {
            *self._on_disk(PurePosixPath(directory), ()),
            *(n for n in self.changes if n.startswith(start)),
        }
        return {name: content for name in sorted(names) if (content := self.content(name)) is not None}

    def _found(self, name: str) -> Content | None:
        if name in self.changes:
            return self.changes[name]
        return self.root / name if self.root and os.path.isfile(self.root / name) else None

    @staticmethod
    def _listed(path: Path) -> set[str]:
        require_inside(path)
        try:
            return {entry.name for entry in path.iterdir()}
        except OSError as problem:
            mistake = error("unreadable-file", f"{problem.strerror}.", Source(str(path)))
            raise InvalidWorldError([mistake]) from None

    def _on_disk(self, directory: PurePosixPath, above: tuple[Path, ...]) -> Iterator[str]:
        if not self.root or not os.path.isdir(self.root / directory):
            return
        require_inside(self.root / directory)
        real = (self.root / directory).resolve()
        if real in above:  # A symbolic link leads back up.
            return
        for entry in real.iterdir():
            if entry.name not in _NOT_PART_OF_A_WORLD:
                yield str(directory / entry.name)
                yield from self._on_disk(directory / entry.name, (*above, real))
