"""Reads the YAML tables that the packages keep their knowledge in. Users' files go through `world_io`."""

from pathlib import Path
from typing import Any

import yaml

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_table(path: Path) -> dict[Any, Any]:
    table: dict[Any, Any] = yaml.load(path.read_bytes(), _LOADER)
    return table
