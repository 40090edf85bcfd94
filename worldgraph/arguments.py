"""What Python callers pass, read alike by every public function."""

import os
from collections.abc import Iterable
from pathlib import Path

PathLike = str | os.PathLike[str]


def as_path(path: PathLike) -> Path:
    """No shell has expanded its `~`."""
    return Path(os.path.expanduser(path))


def as_paths(paths: PathLike | Iterable[PathLike]) -> list[Path]:
    return [as_path(paths)] if isinstance(paths, str | os.PathLike) else list(map(as_path, paths))


def as_texts(texts: str | Iterable[str]) -> list[str]:
    """A lone string is one text, not its letters."""
    return [texts] if isinstance(texts, str) else list(texts)
