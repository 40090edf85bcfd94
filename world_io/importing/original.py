"""The file that is being imported, and what the user said about it."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from geometry.layout.record import Record
from kg_core.findings import Finding, InvalidWorldError, error, has_errors
from ontology.spelling import did_you_mean
from world_io.importing.open_records import unread_keys
from world_io.loading import LoadedWorld
from world_io.yaml_files.nodes import DataPath, at_path, locate
from world_io.yaml_files.parser import parse_yaml
from world_io.yaml_files.validation import validate

Mistake = tuple[DataPath, str]
"""Where in a YAML file it is, and its cause."""

_R = TypeVar("_R", bound=Record)
_BEFORE_MARKUP = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"
"""Byte order marks, the zero halves of UTF-16, and white space."""


@dataclass(frozen=True)
class Original:
    path: Path
    resource_paths: Sequence[Path] = ()
    """Folders in which to look for the models that it includes."""
    seed: int | None = None
    """For what the file leaves to chance. It wins over the file's own."""
    onto: LoadedWorld | None = None
    """The world to lay it over."""
    findings: list[Finding] = field(default_factory=list, compare=False)
    """What reading it has turned up so far."""

    @property
    def file(self) -> str:
        """What messages call it."""
        return str(self.path)

    @cached_property
    def content(self) -> bytes:
        return self.path.read_bytes()

    @property
    def is_xml(self) -> bool:
        return self.content.lstrip(_BEFORE_MARKUP).startswith(b"<")

    @cached_property
    def yaml(self) -> object:
        """With the lines of its keys. None for an empty file, and for XML."""
        data = None if self.is_xml else parse_yaml(self.content, self.file, self.findings)
        self.require_no_errors()
        return data

    @property
    def keys(self) -> frozenset[str]:
        """Those at the top of a YAML file."""
        return frozenset(self.yaml) if isinstance(self.yaml, Mapping) else frozenset()

    def require_no_errors(self) -> None:
        if has_errors(self.findings):
            raise InvalidWorldError(self.findings)

    def record(self, schema: type[_R]) -> _R:
        """The YAML file as a record. An empty file has no keys."""
        data = {} if self.yaml is None and not self.is_xml else self.yaml
        if (record := validate(schema, data, self.file, self.findings)) is None:
            raise InvalidWorldError(self.findings)
        return record

    def passed_over(self, record: Record, spoken_for: Container[str] = ()) -> list[str]:
        """A sentence for each key that was not read, at its first use. Others tell of those `spoken_for`."""
        sentences = {}
        for path, schema, key in unread_keys(record):
            if key not in spoken_for and (schema, key) not in sentences:
                at = locate(self.yaml, (*path, key), self.file)
                sentences[schema, key] = f"The key '{key}', at {at}.{did_you_mean(key, schema.model_fields)}"
        return list(sentences.values())

    def refusal(self, mistakes: Iterable[Mistake]) -> InvalidWorldError:
        return InvalidWorldError(
            error("invalid-value", at_path(path, cause), locate(self.yaml, path, self.file))
            for path, cause in mistakes
        )
