"""From a sentence to the files of a world."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Generation:
    files: dict[str, bytes]
    planner: str
    unmet: tuple[str, ...]
    ignored: tuple[str, ...]


def generate(
    prompt: str, *, seed: int = 0, offline: bool = False, model: str | None = None, base_url: str | None = None
) -> Generation:
    raise NotImplementedError
