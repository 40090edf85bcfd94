"""Plain mappings and lists that remember where each of their values stood."""

from collections.abc import Sequence

from kg_core.findings import Source

DataPath = Sequence[str | int]


class Map(dict[str, object]):
    __slots__ = ("file", "line", "lines")

    def __init__(self, file: str, line: int) -> None:
        self.file, self.line = file, line
        self.lines: dict[str, int] = {}


class Seq(list[object]):
    __slots__ = ("file", "line", "lines")

    def __init__(self, file: str, line: int) -> None:
        self.file, self.line = file, line
        self.lines: list[int] = []


def locate(data: object, path: DataPath, file: str) -> Source:
    """The line of the value at `path`, or of the last value on the way that has one.

    Ordinary dicts and lists may lie between those that were read, as they do after a migration.
    """
    found = Source(data.file, data.line) if isinstance(data, Map | Seq) else Source(file)
    for step in path:
        if isinstance(data, dict) and isinstance(step, str) and step in data:
            if isinstance(data, Map) and step in data.lines:
                found = Source(data.file, data.lines[step])
            data = data[step]
        elif isinstance(data, list) and isinstance(step, int) and step < len(data):
            if isinstance(data, Seq) and step < len(data.lines):
                found = Source(data.file, data.lines[step])
            data = data[step]
            if isinstance(data, Map | Seq):
                found = Source(data.file, data.line)
        else:
            break
    return found


def path_text(path: DataPath) -> str:
    """As in `levels[0].doors[3].span`."""
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path).removeprefix(".")


def at_path(path: DataPath, message: str) -> str:
    return f"{path_text(path)}: {message}" if path else message
