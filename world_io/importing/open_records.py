"""Mappings in which the other tool ignores unknown keys. So do we, but we say which."""

from collections.abc import Iterator, Mapping

from pydantic import ConfigDict

from geometry.layout.record import Record
from geometry.layout.scalars import Bare
from world_io.yaml_files.nodes import DataPath


class OpenRecord(Record):
    model_config = ConfigDict(extra="allow")


def unread_keys(value: object, path: DataPath = ()) -> Iterator[tuple[DataPath, type[Record], str]]:
    """Each unknown key that says something, with the path and the kind of the record that has it."""
    if isinstance(value, Record):
        for key, own in (value.model_extra or {}).items():
            if own.value if isinstance(own, Bare) else own:
                yield path, type(value), key
        value = {key: getattr(value, key) for key in type(value).model_fields}
    if isinstance(value, Mapping | tuple):
        for step, own in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from unread_keys(own, (*path, step))
